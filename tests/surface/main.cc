// The other files do their work when they are compiled and linked. This one checks that the library loads.
#include "quadrille/quadrille.h"
#include "quadrille/version.h"

int main() { return quadrille::version() == quadrille_version() ? 0 : 1; }
