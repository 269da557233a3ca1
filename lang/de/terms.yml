# German, model-written. The words that a theme swaps. A line refers to one as %{@name}.
de:
  term:
    # Singular, and never masculine, so it is also the accusative. So are the_town, the_city and your_team.
    the_mafia: die Mafia
    the_mafia_dat: der Mafia
    the_mafia_gen: der Mafia
    to_the_mafia: zur Mafia
    # Masculine, and the same in the accusative and dative.
    mafioso: Mafioso
    # Nominative and accusative.
    mafiosi: Mafiosi
    your_team: dein Team
    # The side.
    the_town: die Stadt
    the_town_dat: der Stadt
    the_town_gen: der Stadt
    to_the_town: zur Stadt
    # The place, and all who live there.
    the_city: die Stadt
    the_city_dat: der Stadt
    the_city_gen: der Stadt
    in_this_city: in dieser Stadt
    # Masculine.
    resident: Einwohner
    # Also the dative.
    resident_acc: Einwohner
    resident_gen: Einwohners
    # Any case but the dative.
    residents: Einwohner
    # An infinitive that can follow "zu".
    lynch: lynchen
    lynched: gelyncht
