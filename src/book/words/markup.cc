#include "book/words/markup.h"

#include <cmark.h>

#include <algorithm>
#include <sstream>

namespace quadrille::book {
namespace {

/// Adds text whose line ends are to be kept.
void append_lines(Block& block, std::string_view text, Span style = {}) {
    std::istringstream lines{std::string(text)};
    for (bool is_first = true; std::getline(lines, style.text); is_first = false) {
        if (!is_first) block.spans.push_back({"\n"});
        std::ranges::replace(style.text, '\t', ' ');
        std::erase(style.text, '\r');
        block.spans.push_back(style);
    }
}

class MarkupReader {
public:
    explicit MarkupReader(const MarkupOptions& options) : options_(options) {}

    /// False if the node's children are to be passed over.
    bool enter(cmark_node* node) {
        switch (cmark_node_get_type(node)) {
            case CMARK_NODE_PARAGRAPH:
                start(node, Block::Kind::paragraph);
                break;
            case CMARK_NODE_HEADING:
                start(node, cmark_node_get_heading_level(node) <= 2 ? Block::Kind::heading : Block::Kind::subheading);
                break;
            case CMARK_NODE_THEMATIC_BREAK:
                start(node, Block::Kind::rule);
                break;
            case CMARK_NODE_CODE_BLOCK:
            case CMARK_NODE_HTML_BLOCK:
                start(node, Block::Kind::paragraph);
                [[fallthrough]];
            case CMARK_NODE_TEXT:
            case CMARK_NODE_CODE:
            case CMARK_NODE_HTML_INLINE:
                write(cmark_node_get_literal(node));
                break;
            case CMARK_NODE_SOFTBREAK:
                text_.back().spans.push_back({options_.keeps_lines ? "\n" : " "});
                break;
            case CMARK_NODE_LINEBREAK:
                text_.back().spans.push_back({"\n"});
                break;
            case CMARK_NODE_LIST:
                numbers_.push_back(cmark_node_get_list_start(node));
                break;
            case CMARK_NODE_ITEM:
                marker_ = cmark_node_get_list_type(cmark_node_parent(node)) == CMARK_BULLET_LIST
                              ? "•"
                              : std::to_string(numbers_.back()++) + ".";
                break;
            case CMARK_NODE_IMAGE:
                add_picture(node);
                return false;
            default:
                break;
        }
        count(node, 1);
        return true;
    }

    void leave(cmark_node* node) {
        count(node, -1);
        if (cmark_node_get_type(node) == CMARK_NODE_LIST) numbers_.pop_back();
        if (cmark_node_get_type(node) != CMARK_NODE_LINK) return;
        const std::string address = cmark_node_get_url(node);
        const std::vector<Span>& spans = text_.back().spans;
        if (spans.empty() || !address.ends_with(spans.back().text)) write(" (" + address + ")");
    }

    [[nodiscard]] Text finish() && {
        std::erase_if(text_, [](const Block& block) {
            const auto is_blank = [](const Span& span) { return span.text == " " || span.text == "\n"; };
            return block.kind == Block::Kind::paragraph && std::ranges::all_of(block.spans, is_blank);
        });
        return std::move(text_);
    }

private:
    void count(cmark_node* node, int step) {
        const cmark_node_type type = cmark_node_get_type(node);
        if (type == CMARK_NODE_STRONG) bold_ += step;
        if (type == CMARK_NODE_EMPH || type == CMARK_NODE_BLOCK_QUOTE) italic_ += step;
        if (type == CMARK_NODE_LIST || type == CMARK_NODE_BLOCK_QUOTE) depth_ += step;
    }

    void start(cmark_node* node, Block::Kind kind) {
        const auto line = static_cast<std::uint64_t>(cmark_node_get_start_line(node));
        text_.push_back({.kind = kind, .line = line, .depth = depth_, .marker = std::move(marker_)});
        marker_.clear();
    }

    void write(std::string_view text) { append_lines(text_.back(), text, {"", bold_ > 0, italic_ > 0}); }

    /// A picture stands alone, and its paragraph goes on below it.
    void add_picture(cmark_node* node) {
        start(node, Block::Kind::picture);
        text_.back().picture = options_.open_picture(cmark_node_get_url(node), text_.back().line);
        start(node, Block::Kind::paragraph);
    }

    const MarkupOptions& options_;
    Text text_;
    /// The next number of each list that is open.
    std::vector<int> numbers_;
    std::string marker_;
    int depth_ = 0;
    int bold_ = 0;
    int italic_ = 0;
};

}  // namespace

Text read_markup(std::string_view source, const MarkupOptions& options) {
    const int flags = CMARK_OPT_VALIDATE_UTF8 | (options.is_english ? CMARK_OPT_SMART : 0);
    const std::unique_ptr<cmark_node, void (*)(cmark_node*)> root(
        cmark_parse_document(source.empty() ? "" : source.data(), source.size(), flags), cmark_node_free);
    const std::unique_ptr<cmark_iter, void (*)(cmark_iter*)> walk(cmark_iter_new(root.get()), cmark_iter_free);
    MarkupReader reader(options);
    for (cmark_event_type event{}; (event = cmark_iter_next(walk.get())) != CMARK_EVENT_DONE;) {
        cmark_node* const node = cmark_iter_get_node(walk.get());
        if (event == CMARK_EVENT_EXIT) {
            reader.leave(node);
        } else if (!reader.enter(node)) {
            cmark_iter_reset(walk.get(), node, CMARK_EVENT_EXIT);
        }
    }
    return std::move(reader).finish();
}

Text plain_text(std::string_view source) {
    Text text;
    std::istringstream lines{std::string(source)};
    std::uint64_t number = 0;
    bool is_open = false;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        const bool is_blank = line.find_first_not_of(" \t\r") == std::string::npos;
        if (!is_blank && is_open) text.back().spans.push_back({"\n"});
        if (!is_blank && !is_open) text.push_back({.line = number});
        if (!is_blank) append_lines(text.back(), line);
        is_open = !is_blank;
    }
    return text;
}

}  // namespace quadrille::book
