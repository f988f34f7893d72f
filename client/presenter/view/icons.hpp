#pragma once

#include <string_view>

namespace rowduel::presenter {

/// The picture on a large choice: rows of tile letters from the top, usually at most 9 wide and 7
/// high.
using Icon = std::string_view;

namespace icons {
constexpr Icon again = "..SSS.S .S...SS S...SSS S...... S.....S .S...S. ..SSS..";
constexpr Icon learn = ".OOO. O...O ....O ..OO. ..O.. ..... ..O..";
constexpr Icon solo = "..TTT... ...T.... ........ ........ J.ttt.OO JJJtSSOO ZZLSSIII";
constexpr Icon endless = ".TT...TT. T..T.T..T T...T...T T..T.T..T .TT...TT.";
constexpr Icon bot = "....O.... ....G.... .IIIIIII. GI.III.IG .IIIIIII. .II...II. .IIIIIII.";
constexpr Icon versus = ".I.....Z. ......... III...ZZZ III.O.ZZZ III...ZZZ I.I...Z.Z I.I...Z.Z";
constexpr Icon network = "..SSSSS.. .S.....S. S..SSS..S ..S...S.. ......... ....O....";
constexpr Icon host = "...Z... ..ZZZ.. .ZZZZZ. ZZZZZZZ .OOOOO. .OO.OO. .OO.OO.";
constexpr Icon join = ".....JJJJ ...S....J ...SS...J SSSSSS..J ...SS...J ...S....J .....JJJJ";
constexpr Icon watch = "..TTTTT.. .T.....T. T...I...T T..III..T T...I...T .T.....T. ..TTTTT..";
constexpr Icon tournament = "OOOOOOO O.OOO.O .OOOOO. ..OOO.. ...O... ...O... .LLLLL.";
constexpr Icon rules = "I.GGGGGG ........ O.GGGGG. ........ Z.GGGGGG";
constexpr Icon free_play = ".....ZZ ....LZZ ...LLL. ..LLL.. .LLL... OLL.... OO.....";
constexpr Icon challenge = ".G...G. ZZZZZZZ O.....O O.S.S.O O.....O O.S.I.O OOOOOOO";
constexpr Icon controls = "...II... ...II... ........ II.II.II II.II.II";
}  // namespace icons

}  // namespace rowduel::presenter
