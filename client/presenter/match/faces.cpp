#include "client/presenter/match/faces.hpp"

#include <map>

#include "common/bot/rivals.hpp"

namespace rowduel::presenter {
namespace {

/// A face is 11 tiles wide. It has two rows of its rival's own, over seven that show a mood.
struct Head {
  char skin;
  std::string_view top;
};

constexpr std::array<Head, bot::rivals.size()> heads{{{'S', ".....O..... .....G....."},
                                                      {'J', "..S..S..S.. .SSSSSSSSS."},
                                                      {'O', ".Z...Z...Z. ..Z.Z.Z.Z.."},
                                                      {'L', ".GGG.GGG.G. .G.GGG.GGG."},
                                                      {'G', "LL.......LL LLL.....LLL"},
                                                      {'I', "......OO... ....OO....."},
                                                      {'T', ".G.G.G.G.G. .GGGGGGGGG."},
                                                      {'L', ".....I..... ...IIIII..."},
                                                      {'Z', "O.........O .OO.....OO."},
                                                      {'T', ".O.O.O.O.O. .OOOOOOOOO."}}};

/// These are in the order of `Mood`. Each # takes the rival's colour.
constexpr std::array<std::string_view, 5> expressions{
    ".#########. ##..###..## ##..###..## ########### ########### ###.....### .#########.",
    ".#########. ##.#####.## #.#.###.#.# ########### ##.......## ###.....### .#########.",
    ".#########. #...###...# #.#.###.#.# #...###...# ########### ###.#.#.### .#########.",
    ".#########. ##.#####.## ###.###.### ##.#####.## ####...#### ####...#### .#########.",
    ".#########. #.#.###.#.# ##.#####.## #.#.###.#.# ####...#### ###.###.### .#########."};

}  // namespace

Icon face_of(int level, Mood mood) {
  // An icon only points to its letters, so each face is kept once it has been made.
  static std::map<std::pair<int, Mood>, std::string> faces;
  std::string& face = faces[{level, mood}];
  if (!face.empty()) return face;
  const Head& head = heads.at(static_cast<std::size_t>(level - 1));
  face.append(head.top).append(" ").append(expressions.at(static_cast<std::size_t>(mood)));
  std::replace(face.begin(), face.end(), '#', head.skin);
  return face;
}

Mood mood_of(const Side& side, Time now) {
  const BoardEffects& effects = side.effects;
  const auto is_recent = [now](const Moment& moment) { return moment.progress(now, 1200ms) < 1; };
  if (side.board && side.board->lost) return Mood::beaten;
  if (side.won) return Mood::pleased;
  if (is_recent(effects.raised) || is_recent(effects.attacked)) return Mood::hurt;
  if (effects.is_in_danger) return Mood::worried;
  return is_recent(effects.cleared) ? Mood::pleased : Mood::calm;
}

}  // namespace rowduel::presenter
