# The words that a theme swaps. A line refers to one as %{@name}.
default:
  term:
    # Takes a plural verb.
    the_mafia: the mafia
    # After "is" or "is not".
    one_of_the_mafia: mafia
    mafioso: mafioso
    # After a number or "no".
    mafiosi: mafia
    # The mafia's, after "your".
    team: team
    # The side. Takes a singular verb.
    the_town: the town
    # The place, and all who live there.
    city: city
    # Follows "a", never "an".
    resident: resident
    residents: residents
    lynch: lynch
    lynched: lynched
