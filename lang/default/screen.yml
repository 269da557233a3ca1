# The game screen: stages of a day, the time to aim, groups, lovers and their endings.
default:
  ui:
    game:
      warning:
        defence: "The defence is ending. The verdict comes next."
        vote: "The vote is closing. Make your choice."
      stage:
        vote_left: "vote ends in %{time}"
        runoff_left: "runoff, %{time} left"
        defence_left: "defence, %{time} left"
        verdict_left: "verdict in %{time}"
        aim_left: "last shot in %{time}"
        aim: "Whoever has just died has a few seconds to aim a last shot. Then play goes on."
        runoff: "Runoff: vote again, among those who tied. Another tie spares them all."
        defence: "%{name} is on trial, and nobody else may speak. The verdict comes next."
        your_defence: "You are on trial, and only you may speak. Defend yourself, aloud or in the chat."
        verdict: "The verdict on %{name} is due: guilty or not guilty."
      trial:
        question: "Whom do you accuse?"
        accusing: "Accusing %{targets}"
        rule: "Whoever gets the most votes stands trial. A second vote then decides."
        defence: "The defence"
      verdict:
        question: "Is %{name} guilty?"
        guilty: "Guilty"
        not_guilty: "Not guilty"
        convicting: "Voting guilty"
        acquitting: "Voting not guilty"
        rule: "It takes more votes for guilty than for not guilty."
      aim:
        question: "You are dying. Whom do you take with you?"
        everybody: "Everybody who dies is asked. The shot falls only if your true role has one."
        earlier: "If you choose nobody now, any earlier aim stands."
        stands: "Nothing happens until you die. Your aim stands until you change it."
      optional: "You may leave this unanswered."
      one_action: "You do one thing a night. Choosing this takes back your other choice."
      majority_ends: "The day ends at once when more than half of the votes agree."
      must_lynch: "Nobody may abstain here."
      extra_votes:
        one: "%{names}, with %{count} extra vote"
        other: "%{names}, with %{count} extra votes"
      card:
        accused: "on trial"
      ready:
        by_stage: "%{ready} of %{living} are ready. The day moves on when all are."
      group:
        masons: "Your secret circle"
        cult: "Your cult"
        from_outside: "%{@The_mafia}, who do not know you"
      rules:
        between: "%{least} to %{most}"
        lots:
          title: "Roles drawn by lot"
          about: "Nobody is told how these lots fell."
          list: "Possible list %{number} of %{all}"
          draw:
            one: "%{count} seat, from these"
            other: "%{count} seats, each from these"
    chat:
      masons: "Circle"
      lovers: "Lovers"
      cult: "Cult"
    word:
      chat:
        masons: "Circle chat"
        lovers: "Lovers' chat"
        cult: "Cult chat"
        dead: "Talk with the dead"
      to_chats: "Go to the chat"
      lover: "Your lover"
      lover_about: "If one of you dies, so does the other."
      new_love: "The night may have brought you a lover. Everybody should look behind their word."
      anything_new: "You may have a lover now, or a new role. Everybody should look behind their word."
    forge:
      details:
        group_note: "The role on show has this list, and so does any word but your own."
        same_lover: "Leave as it is"
        lover_note: "Any word but your own shows this lover, with a chat that nobody else reads."
    ending:
      you_won_too: "You reached your own goal, so you win too."
      you_won_in_love: "You win, together with your lover."
      also_won: "%{name} wins too, as %{role}."
      lovers: "The lovers: %{names}."
      in_love: "In love with %{name}"
      was_told: "Believed to be %{role}"
      others: "Everybody else"
      forged_lover: "%{name}, as %{role}, showed %{target} as their lover."
      forged_no_lover: "%{name}, as %{role}, showed no lover."
      why:
        away: "The target was not at home."
        guarded: "Somebody took the attack in the target's place."
        wrong_faction: "It does not work on the target's side."
        forgone: "A teammate's action took the place of the kill."
        cursed: "The target joined %{@the_mafia} instead of dying."
    replay:
      in_love: "in love"
      masons: "The secret circle: %{team}."
      cult: "The cult: %{team}."
      chat:
        masons: "In the secret circle"
        cult: "In the cult's chat"
        lovers: "Between the lovers"
