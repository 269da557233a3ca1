# German, model-written from default/named-setups.yml.
de:
  setup:
    classic-12:
      name: "Klassiker"
      about: "Das Partyspiel, wie die meisten es kennen: %{@role.seer.name}, %{@role.herbalist.name}, %{@role.hunter.name} und %{@role.matchmaker.name} kommen hinzu, je größer die Runde wird."
    newbie-7:
      name: "Erste Partie"
      about: "Ein %{@role.detective.name}, ein %{@role.doctor.name} und keine Überraschungen. Der richtige Einstieg."
    c9:
      name: "C9"
      about: "Eine Münze entscheidet, ob ein %{@role.detective.name} mitspielt, eine zweite, ob ein %{@role.doctor.name}. Es kann beide geben, einen oder keinen."
    matrix6:
      name: "Matrix6"
      about: "Eine von sechs kleinen Mischungen wird ausgelost, jede mit ein oder zwei Sonderrollen für %{@the_town}."
    friends-and-enemies:
      name: "Freunde und Feinde"
      about: "Zwei gleich große geheime Gruppen: %{@the_mafia} und ein Bund von Freunden auf der Seite %{@the_town_gen}. Außer dem Mord geschieht nachts nichts."
    nightless:
      name: "Ohne Nacht"
      about: "Nachts stirbt niemand, doch ein Drittel der Runde gehört %{@to_the_mafia}. Reden und Abstimmen entscheiden alles."
    semi-nightless:
      name: "Schonfrist"
      about: "Keine Sonderrollen und kein Mord vor der dritten Nacht. Nutzt den Vorsprung."
    white-flag:
      name: "Weiße Fahne"
      about: "Keine Sonderrollen, doch %{@the_town} gewinnt, sobald nur noch ein %{@mafioso} übrig ist. Verrat an den eigenen Leuten kommt teuer."
    lovers:
      name: "Unzertrennlich"
      about: "Es gibt keinen Mord, und alle %{@mafiosi} sterben gemeinsam. Ein einziger Treffer genügt."
    chaos-15:
      name: "Chaos"
      about: "Die meisten Rollen werden ausgelost und bleiben geheim, und Einzelgänger verfolgen eigene Pläne. Für alle, die das Spiel kennen."
    office:
      name: "Büro"
      about: "Für große Gruppen über viele Tage. Die meisten bekommen eine Sonderrolle, also haben fast alle etwas zu tun."
