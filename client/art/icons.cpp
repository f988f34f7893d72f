#include "client/art/icons.hpp"

#include <algorithm>

#include "client/art/pictures.hpp"

namespace rowduel::art {
namespace {

std::string_view rows_of(presenter::Icon icon) {
  using presenter::Icon;
  switch (icon) {
    case Icon::none: break;
    case Icon::again: return "..SSS.S .S...SS S...SSS S...... S.....S .S...S. ..SSS..";
    case Icon::learn: return ".OOO. O...O ....O ..OO. ..O.. ..... ..O..";
    case Icon::solo: return "..TTT... ...T.... ........ ........ J.ttt.OO JJJtSSOO ZZLSSIII";
    case Icon::sprint: return "..GGG.. .IIIII. I..O..I I..O..I I..OO.I I.....I .IIIII.";
    case Icon::endless: return ".TT...TT. T..T.T..T T...T...T T..T.T..T .TT...TT.";
    case Icon::bot_beginner: return "..O.. SSSSS S.S.S SSSSS .SSS.";
    case Icon::bot_casual:
      return "....O.... ....G.... .IIIIIII. GI.III.IG .IIIIIII. .II...II. .IIIIIII.";
    case Icon::bot_strong:
      return ".O.....O. .G.....G. .LLLLLLL. GL..L..LG GLLLLLLLG .L.L.L.L. .LLLLLLL.";
    case Icon::bot_expert:
      return ".O..O..O. .OOOOOOO. ZZZZZZZZZ Z..ZZZ..Z ZZ..Z..ZZ ZZZZZZZZZ .Z.Z.Z.Z.";
    case Icon::versus:
      return ".I.....Z. ......... III...ZZZ III.O.ZZZ III...ZZZ I.I...Z.Z I.I...Z.Z";
    case Icon::network: return "..SSSSS.. .S.....S. S..SSS..S ..S...S.. ......... ....O....";
    case Icon::host: return "...Z... ..ZZZ.. .ZZZZZ. ZZZZZZZ .OOOOO. .OO.OO. .OO.OO.";
    case Icon::join: return ".....JJJJ ...S....J ...SS...J SSSSSS..J ...SS...J ...S....J .....JJJJ";
    case Icon::watch:
      return "..TTTTT.. .T.....T. T...I...T T..III..T T...I...T .T.....T. ..TTTTT..";
    case Icon::tournament: return "OOOOOOO O.OOO.O .OOOOO. ..OOO.. ...O... ...O... .LLLLL.";
    case Icon::rules: return "I.GGGGGG ........ O.GGGGG. ........ Z.GGGGGG";
    case Icon::score_attack: return "...O... ...O... OOOOOOO .OOOOO. ..OOO.. .OO.OO. .O...O.";
    case Icon::dig: return "...I.... ...I.... ...I.... ...I.... GGG.GGGG GGGGG.GG G.GGGGGG";
    case Icon::free_play: return ".....ZZ ....LZZ ...LLL. ..LLL.. .LLL... OLL.... OO.....";
    case Icon::controls: return "...II... ...II... ........ II.II.II II.II.II";
  }
  return ".";
}

}  // namespace

void draw_icon(Surface& canvas, presenter::Icon icon, Rect area) {
  draw_tiles(canvas, rows_of(icon), area.centre(), std::min(area.w / 9, area.h / 7));
}

}  // namespace rowduel::art
