# The workshop, where a host composes a role.
default:
  ui:
    workshop:
      title: Workshop
      lede: Make a role of your own. Its card writes itself as you go, and your draft stays in this browser.
      back: "Back to %{city}"
      start_from: Start from a role
      search: Search the roles
      none_found: No role has that in its name or on its card.
      # The first name of a role that starts from a built-in one.
      variant: "%{role} II"
      upload: Open a file
      which_in_file: Which role of the file?
      unreadable: The browser could not read that file.
      start_over: Start over
      undo: Undo
      name: Name
      name_example: Night Nurse
      unnamed: Your role
      picture: Picture
      faction: Faction
      goal: Goal
      abilities:
        title: Abilities
        about: "What its holder can choose to do, besides voting. Up to %{most}."
        add: Add an ability
      passives:
        title: Passives
        about: What is true of its holder without their doing anything.
        add: Add a passive
      modifiers:
        title: Modifiers
        about: How often, when and on whom its abilities work. Most need an ability that is used by night.
        add: Add a modifier
      remove: "Remove %{name}"
      card: The card
      see_card: See the card
      to_mend:
        one: One thing to mend
        other: "%{count} things to mend"
      cannot_work: This role cannot work yet
      kept: Your draft is kept.
      add_to_city: Add to a city
      add_to: "Add to %{city}"
      save_in: "Save in %{city}"
      which_lobby: The role gets a seat in the city that you choose.
      no_lobby: You host no city that is waiting to start. Found one and come back. Your draft will be here.
      found_city: Found a city
      practise: Play it
      pose: Pose as it
      practice_about: Both start a practice game among bots. To pose, you are dealt another role, and show this one as your cover.
      share: Share a link
      share_about: Whoever opens this link gets a copy of the role as it is now, to try, change or add to their own city.
      link: Link to the role
      download: Download
      balance:
        flawed: Bots will try the role as soon as it can work.
        helps:
          one: "It helps %{@the_town}, by about one point."
          other: "It helps %{@the_town}, by about %{count} points."
        hurts:
          one: "It hurts %{@the_town}, by about one point."
          other: "It hurts %{@the_town}, by about %{count} points."
        same: "%{@The_town} wins about as often with it as without."
        wins: Who wins
        without: Without it
        with: With it
        city:
          one: "In the suggested mix for %{players}, with this role in place of one %{role}."
          other: "In the suggested mix for %{players}, with this role in %{count} seats, each in place of one %{role}."
  problem:
    role_name_empty: Give the role a name.
    role_name: "A role's name has at most %{most} characters, among them a letter or a digit."
    role_name_misleads: "Players could take that for “%{name}”, a role or a side that the game already has in one of its themes or languages. Add a word, or choose another name."
    role_file_too_large: "A file of roles can have at most %{most} KiB."
    bad_role_file: "That file could not be read. %{reason}"
    bad_role_link: This link holds no role. It may have been cut short on its way to you.
    no_such_custom_role: This city has no such role of its own. It may have been removed.
