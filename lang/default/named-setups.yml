# The set-ups that Alibi comes with. Each scales with the head count, so none gives exact numbers.
default:
  setup:
    classic-12:
      name: "Classic"
      about: "The party game as most people know it: %{@role.seer.name}, %{@role.herbalist.name}, %{@role.hunter.name} and %{@role.matchmaker.name} join as the table grows."
    newbie-7:
      name: "First game"
      about: "One %{@role.detective.name}, one %{@role.doctor.name} and no surprises. The place to start."
    c9:
      name: "C9"
      about: "One coin is tossed for the %{@role.detective.name} and one for the %{@role.doctor.name}. There may be both, one or neither."
    matrix6:
      name: "Matrix6"
      about: "One of six small mixes is drawn by lot, each with a power or two for %{@the_town}."
    friends-and-enemies:
      name: "Friends and Enemies"
      about: "Two secret groups of one size: %{@the_mafia}, and a circle of friends within %{@the_town}. Nobody has a night power but the kill."
    nightless:
      name: "Nightless"
      about: "Nobody dies by night, but a third of the table is with %{@the_mafia}. Talk and votes decide everything."
    semi-nightless:
      name: "Semi-nightless"
      about: "No powers, and no kill before the third night. Use the head start."
    white-flag:
      name: "White Flag"
      about: "No powers, but %{@the_town} wins as soon as only one %{@mafioso} is left. Betraying a teammate costs dearly."
    lovers:
      name: "Lovers"
      about: "There is no kill, and %{@the_mafia} all die together. One right vote wins it."
    chaos-15:
      name: "Chaos"
      about: "Most roles are drawn by lot and kept secret, and loners with plans of their own are about. For those who know the game."
    office:
      name: "Office"
      about: "For a big group over many days. Most seats get a power, so there is something to do for nearly everybody."
