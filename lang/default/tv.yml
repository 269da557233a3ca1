# The show on a TV, and what the narrator says aloud.
default:
  scene:
    # city, village or ship
    skyline: city
  ui:
    show:
      sound: "Voice and music"
      narrator: "Narrator"
      narrate: "Narrate on this phone"
      skip: "Skip the line"
      skip_lesson: "Skip the lesson"
      no_voice: "This device has no voice of its own for this language. Follow the subtitles."
      roles: "Roles in play"
      graveyard: "Graveyard"
      start: "Scan the code to join. The host starts the game once everybody is here."
      sunrise: "The %{@city} wakes."
      name: "%{name}…"
      was: "%{name} was a %{role}."
      # Before a role that begins with a vowel.
      was_an: "%{name} was an %{role}."
      is: "%{name} is the %{role}."
      dead:
        one: "%{names} is dead."
        other: "%{names} are dead."
      side:
        town: "%{name} was on %{@the_town}'s side."
        mafia: "%{name} was %{@one_of_the_mafia}."
        cult: "%{name} belonged to the cult."
        loner: "%{name} was a loner."
      call:
        verdict: "The %{@city} has decided. It is %{name}."
        body: "And who was %{name}?"
        anybody: "All eyes turn to %{name}."
      cast: "Here is who everybody was."
      award: "%{names}."
      lesson:
        label: "How to play"
        role:
          title: "Everybody gets a secret role."
          text: "It is on your phone. Show nobody."
        hidden:
          title: "%{@The_mafia} hide among you."
          text: "They know each other. You must guess."
        night:
          title: "By night, they pick a victim."
          text: "Other roles use their powers in secret."
        talk:
          title: "By day, you talk."
          text: "Accuse, defend yourself, and lie if you must."
        vote:
          title: "Then you vote somebody out."
          text: "The dead may watch, but not speak."
        win:
          title: "Find them all, and %{@the_town} wins."
          text: "Take too long, and they do."
      step:
        envelopes:
          title: "Open your envelopes."
          next: "Read your role on your phone, and let nobody see."
        night:
          title: "Night falls."
          next: "If your role acts by night, act on your phone now."
        picks:
          title: "Night falls."
          next: "Everybody picks on their phone, in silence."
        window:
          title: "Dawn is near."
          next: "Everybody, look at your phone once more."
        aim:
          title: "One last breath."
          next: "Whoever has just died may aim a last shot on their phone."
        news:
          title: "Morning has come."
          next: "Listen to the news, and check what your phone has learnt."
        talk:
          title: "Who is lying?"
          next: "Phones down. Talk it over."
        nominations:
          title: "Whom do you accuse?"
          next: "Name a suspect on your phone. Whoever is named most stands trial."
        vote:
          title: "Who is %{@lynched} today?"
          next: "Talk it over, and vote on your phone."
        runoff:
          title: "It is a tie."
          next: "Vote again on your phone, among those who tied."
        defence:
          title: "%{name} is on trial."
          next: "Defend yourself, %{name}. Everybody else listens."
        verdict:
          title: "Is %{name} guilty?"
          next: "Vote on your phone: guilty or not guilty."
        last_words:
          title: "%{name} is found guilty."
          next: "Your last words, %{name}."
        paused:
          title: "The game is paused."
          next: "It goes on when the host says so."
        over:
          title: "That is the game."
          next: "The host can start the next one on their phone."
