#pragma once

#include <array>
#include <string_view>

namespace rowduel::sound {

/// A tune has 16 bars. A character from 1 to 9, or a or b, is that step of the scale; "-" holds a
/// note, and "." is a rest.
struct TuneNotes {
  static constexpr int bars = 16;

  double beats_a_minute;
  /// These are the MIDI number of step 1, and the semitones from it to each step.
  int key;
  std::array<int, 7> scale;
  /// Each character is the root of one bar's chord.
  std::string_view chords;
  /// Each bar has eight characters and a space.
  std::string_view melody;
  /// Every bar repeats these sixteen characters, which count from the root of its chord.
  std::string_view bass;
  std::string_view backing;
  /// k is the bass drum, s the snare and h the hi-hat.
  std::string_view drums;
};

/// These follow the order of `presenter::Tune`, after `none`. All were written for this game.
inline constexpr std::array<TuneNotes, 6> tunes{{
    {92,
     65,
     {0, 2, 4, 5, 7, 9, 11},
     "1645134564152455",
     "5-.35-8- 6--.3-1- 4-.68-6- 7-5-2--. 3-.58-a- 7--.5-3- 6-.46-8- 9---7--. "
     "a-8-6-.8 6-4-..68 8-5-3-.5 7-9-5--. 4-6-9-.6 8-6-4-.6 5-.27-5- 2---.... ",
     "1-------..5-----",
     "1---5---8---5-3-",
     "....h.......h..."},
    {128,
     69,
     {0, 2, 3, 5, 7, 8, 10},
     "1167114567134677",
     "1.13.5.4 3.1.5--. 6.68.6.3 7.4.2--. 1.13.5.8 7.5.3--. 4.46.8.6 5-.7-.2. "
     "8-.6.8a. 9-.7.9b. a-8-5-.8 7-5-3-.5 6.4.6.8. a.8.6.3. 4.2.4.7. 9---7-.. ",
     "1-.1-.1-1-.1-.8-",
     "..3-..5-..3-..5-",
     "k.h.s.h.k.k.s.h."},
    {138,
     62,
     {0, 2, 4, 5, 7, 9, 10},
     "1741174564176477",
     "58.58.5. 47.47.9. 68.6.4.6 5--3--.. 35.8.a.8 9-.7.4.7 8.6.4.68 9--5--.. "
     "a.8a.6.8 b.8b.6.8 a.8.5.35 7-.4-.2. 36.8.6.3 46.8.b.8 9.7.4.79 7---.... ",
     "1-8-1-8-1-8-5-8-",
     "5-.3-.1-5-.3-.8-",
     "k.h.s.hkk.h.s.h."},
    {108,
     64,
     {0, 2, 3, 5, 7, 9, 10},
     "1414375514143741",
     "5--.8-7- 6--.4--. 5-.35-8- 9-8-6--. 7--.5-3- 4--.7-9- 9-7-5--. 2-.57--. "
     "8--.a-8- b-8-6--. 8-.58-a- 8-6-4--. 5-7-a-7- 9--.7-4- 6-4-6-8- 5---1--. ",
     "1-----5-..1---5-",
     "..5-8-5-..3-5-3-",
     "k.....h.s...h.k."},
    {120,
     67,
     {0, 2, 4, 5, 7, 9, 11},
     "1164125511642511",
     "1.3.5-35 8-5.3-.. 6.8.6-3. 4-6-8--. 5.3.1-35 6-4.2-.4 5.7.9-75 2-5-7--. "
     "8.a.8-58 a-8.5-.. 8.6.3-68 b-8-6--. 9.6.4-24 5-7-9-7. 8-5.3.5. 1---.... ",
     "1-..5-..1-..5-3-",
     "..35..35..35..58",
     "k..hs..hk.khs..h"},
    {116,
     66,
     {0, 2, 3, 5, 7, 8, 10},
     "1637163746154657",
     "5--3--5- 6--8--6- 7--5--3- 4---2--. 5--8--a- a--8--6- 7-5-7-a- 9---7--. "
     "8-.6-.4. 6-.8-.a. 8--5--3- 5-7-9--. b-.8-.6. a-.8-.6. 9--7--5- 4---7--. ",
     "1-1-1-1-1-1-1-8-",
     "1.5.8.5.1.5.8.5.",
     "k...s..kk...s.h."},
}};

}  // namespace rowduel::sound
