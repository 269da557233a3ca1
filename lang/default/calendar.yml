# Scheduled cities, and the host's hand on the clock.
default:
  refusal:
    paused: "The game is paused."
    not_paused: "The game is not paused."
    no_ready_on_schedule: "This city keeps to its calendar, so being ready ends no phase."

  problem:
    calendar:
      no_such_zone: "There is no time zone called “%{zone}”. Zones have names such as Europe/Zagreb or America/New_York."
      cycle_count: "A calendar needs from 1 to %{most} cycles of dawn and dusk."
      no_day: "Dawn and dusk are both at %{time}, which leaves no day."
      no_night: "%{first} runs into %{second}. Leave a night between them."
      night_too_short: "This city has a Witch's window, so its nights need at least %{minutes} minutes."
      no_weekday: "Choose at least one day of the week."
      too_many_off: "A calendar can have up to %{most} days off."
      not_a_cycle: "“%{typed}” is not a dawn and a dusk, such as 09:00-20:00."
      not_a_time: "“%{typed}” is not a time of day, such as 09:00 or 9am."
      not_a_weekday: "“%{typed}” is not a day of the week, such as Mon or Friday."
      not_a_date: "“%{typed}” is not a date, such as 2027-03-29."
      not_a_moment: "“%{typed}” is not a moment, such as 2027-03-26T00:00:00Z."
      start: "Pick a start that is still to come, and within %{days} days."
      extension: "Add at least a minute, and let the phase end within %{days} days."
      ends_sooner: "This phase ends before the notice would run out."
      not_scheduled: "This city is live, and has no calendar."
      pause_first: "Pause the game before you change its calendar."
      held: "Every clock is held for maintenance. Try again when it is over."
    absence:
      is_a_bot: "A bot holds that seat."
      bot_plays: "%{name} is a bot, and is never away. A host who plays cannot remove it."
      not_away: "You play in this game, so you can remove or replace %{name} only if they ask, or after two full phases away."
      connected: "You play in this game, so you can remove or replace %{name} only if they ask, or while they are disconnected."
      asked_already: "You have asked once in this phase. You can ask again in the next."
      nudged_already: "One nudge in a phase is enough."
      link_gone: "This link has been used or withdrawn, or its seat is out of the game. Ask the host for another."
      not_the_host: "This link is for somebody else: a host cannot take over a seat."
      has_played: "You have held a seat in this game, so you know too much to take another."
      came_back: "%{name} has come back, and keeps the seat."

  notice:
    absence:
      asks: "%{name} asks for a substitute."
      stays: "%{name} stays after all."
      nudged: "The host has nudged %{name}."
      offered: "The host is looking for a substitute for %{name}."
      substitute: "%{substitute} has taken over, and plays on as %{name}."
      bot: "A bot has taken over, and plays on as %{name}."
    steer:
      held: "The game is paused for maintenance. The clock and every fuse stand still."
      released: "Maintenance is over, and the game goes on."
      starts_at: "The game starts by itself at %{time}."
      starts_by_hand: "There is no set start. The host will start the game."
      host:
        paused: "The host has paused the game. The clock and every fuse stand still."
        resumed: "The host has resumed the game."
        stopped: "The host has stopped the game. Nobody wins."
        added_minutes:
          one: "The host has added a minute to this phase."
          other: "The host has added %{count} minutes to this phase."
        added_hours:
          one: "The host has added an hour to this phase."
          other: "The host has added %{count} hours to this phase."
        ended: "The host has ended this phase."
        ends_in_seconds: "The host gives notice: this phase ends in %{seconds} seconds."
        ends_in_minutes: "The host gives notice: this phase ends in %{minutes} minutes."
        rescheduled: "The host has changed the calendar."
      admin:
        paused: "An admin has paused the game. The clock and every fuse stand still."
        resumed: "An admin has resumed the game."
        stopped: "An admin has stopped the game. Nobody wins."
        added_minutes:
          one: "An admin has added a minute to this phase."
          other: "An admin has added %{count} minutes to this phase."
        added_hours:
          one: "An admin has added an hour to this phase."
          other: "An admin has added %{count} hours to this phase."
        ended: "An admin has ended this phase."
        ends_in_seconds: "An admin gives notice: this phase ends in %{seconds} seconds."
        ends_in_minutes: "An admin gives notice: this phase ends in %{minutes} minutes."
        rescheduled: "An admin has changed the calendar."

  ui:
    calendar:
      stopped: "The game was stopped"
      paused: "Paused"
      feed:
        start: "%{city}: the game starts"
        dusk: "%{city}: Day %{number} ends"
        dawn: "%{city}: Night %{number} ends"
        lock: "%{city}: Night %{number} closes"
