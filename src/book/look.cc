#include "book/look.h"

namespace quadrille::book {

Look::Look(Style its_style) : style(its_style) {
    switch (style) {
        case Style::modern:
            fonts = Fonts::built_in();
            colour = 0x123f5a;
            accent = 0xf6bd3b;
            break;
        case Style::classic:
            fonts =
                Fonts::built_in("Caladea-Regular.ttf", "Caladea-Bold.ttf", "Caladea-Bold.ttf", "Caladea-Italic.ttf");
            grids.thin_grey = grey::black;
            colour = 0x5e1a26;
            accent = 0xe6cf9a;
            break;
        case Style::playful:
            fonts = Fonts::built_in("AndikaNewBasic-R.ttf", "AndikaNewBasic-B.ttf", "AndikaNewBasic-B.ttf",
                                    "AndikaNewBasic-I.ttf");
            grids.shading = Shading::boxes;
            colour = 0xffd23f;
            accent = 0x5cc8d7;
            break;
    }
}

}  // namespace quadrille::book
