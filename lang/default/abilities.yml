# The prompts and the help of each ability.
default:
  ability:
    vote:
      name: "Vote"
      help: "%{command} name: vote against somebody"
      question: "Whom should the %{@city} %{@lynch}?"
      pending: "Voting against %{targets} at dusk"
      abstaining: "Voting for no lynch"
    kill:
      name: "Kill"
      help: "%{command} name: vote on who dies tonight"
      question: "Who dies tonight?"
      pending: "Voting to kill %{targets} at dawn"
      abstaining: "Voting for a quiet night"
    protect:
      name: "Protect"
      help: "%{command} name: keep somebody else safe tonight"
      question: "Whom do you protect tonight?"
      pending: "Protecting %{targets} until dawn"
    investigate:
      name: "Investigate"
      help: "%{command} name: learn at dawn whether they are %{@one_of_the_mafia}"
      question: "Whom do you investigate tonight?"
      pending: "Investigating %{targets} at dawn"
    observe:
      name: "Observe"
      help: "%{command} name: learn at dawn whether they voted for a kill"
      question: "Whose door do you watch tonight?"
      pending: "Watching %{targets} until dawn"
    count:
      name: "Count"
      help: "%{command}: learn at dusk how many votes each got"
      question: "Count the votes at dusk?"
      button: "Count the votes"
      pending: "Counting the votes at dusk"
      automatic: "You are given the count at every dusk, without asking."
    reveal:
      name: "Reveal"
      help: "%{command}: tell everybody at dawn what roles the dead had"
      question: "Tell the %{@city} who the dead were?"
      button: "Publish at dawn"
      pending: "Publishing the roles of the dead at dawn"
    inspect:
      name: "Inspect"
      help: "%{command}: learn at dawn what roles the dead had"
      question: "Look up who the dead were?"
      button: "Look them up at dawn"
      pending: "Looking up the roles of the dead at dawn"
    see:
      name: "See"
      help: "%{command} name: learn their exact role at dawn"
      question: "Whose role do you wish to see?"
      pending: "Seeing %{targets} at dawn"
    shoot:
      name: "Shoot"
      help: "%{command} name: fire your one shot now, in front of everybody"
      question: "Whom do you shoot?"
      pending: "Shooting %{targets}"
      confirm: "Shoot %{targets} now, in front of everyone? You have one bullet, and it cannot be called back."
    save:
      name: "Save"
      help: "%{command}: use your one rescue on tonight's victim"
      question: "Will you use your one rescue?"
      button: "Save %{target}"
      pending: "Saving tonight's victim"
    strike:
      name: "Strike"
      help: "%{command} name: kill them at dawn, unless they are protected"
      question: "On whom do you take revenge tonight?"
      pending: "Striking %{targets} at dawn"
    block:
      name: "Block"
      help: "%{command} name: make their action fail tonight"
      question: "Whom do you block tonight?"
      pending: "Blocking %{targets} until dawn"
    track:
      name: "Track"
      help: "%{command} name: learn at dawn whom they visited"
      question: "Whom do you follow tonight?"
      pending: "Following %{targets} until dawn"
    stab:
      name: "Stab"
      help: "%{command} name: kill them at dawn, unless they are protected"
      question: "Whom do you stab tonight?"
      pending: "Stabbing %{targets} at dawn"
    bomb:
      name: "Bomb"
      help: "%{command} name: light a fuse that kills them, you and bystanders"
      question: "Whom do you take with you?"
      pending: "Bombing %{targets}"
      confirm: "Light the fuse? The bomb kills you and %{targets}, and bystanders too. You can put it out until it goes off."
      fuse: "The bomb for %{targets} goes off in %{time}"
    revive:
      name: "Revive"
      help: "%{command} name: raise one of the dead to join your %{@team}"
      question: "Whom do you raise from the dead?"
      pending: "Raising %{targets} at dawn"
      fuse: "The rite for %{targets} is ready in %{time}, and works at the dawn after that"
