# Spanish, model-written. The words that a theme swaps. A line refers to one as %{@name}.
es:
  term:
    # Singular. Its gender may differ, as may that of the_town and the_city.
    the_mafia: la mafia
    of_the_mafia: de la mafia
    to_the_mafia: a la mafia
    # Masculine.
    mafioso: mafioso
    mafiosi: mafiosos
    # The mafia's, after "tu".
    team: equipo
    # The side.
    the_town: el pueblo
    of_the_town: del pueblo
    to_the_town: al pueblo
    # The place, and all who live there.
    the_city: la ciudad
    of_the_city: de la ciudad
    to_the_city: a la ciudad
    in_this_city: en esta ciudad
    # Masculine.
    resident: habitante
    residents: habitantes
    lynch: linchar
    # As in "se linchó".
    lynched: linchó
