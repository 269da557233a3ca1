# Accounts, lobbies and chat: why something was refused, and what the narrator says in the city's channel.
default:
  problem:
    # Names and passwords
    name_empty: "Please give a name with at least one letter or digit."
    name_too_long: "A name can have up to %{most} characters."
    name_character: "A name cannot contain “%{character}”. Letters, digits, spaces, hyphens, dots and apostrophes are fine."
    name_reserved: "“%{name}” could be taken for the game's own voice. Please pick another name."
    name_taken: "There is already an account called %{name}. Sign in if it is yours, or pick another name."
    name_looks_taken: "That looks too much like %{name}, who already has an account. Please pick another name."
    name_seated: "This city already has a resident called %{name}. If that is you, choose “I already have a seat”. If not, please pick a name that looks different."
    password_too_short: "A password needs at least %{least} characters."
    password_too_long: "A password can have up to %{most} characters."
    no_such_account: "There is no account called %{name}. Check the spelling, or register."
    wrong_password: "That is not the password for this account."
    already_signed_in: "You are already signed in as %{name}. Sign out first."
    sign_in_first: "Please sign in first."
    signed_out: "You have been signed out. Sign in again to get back to your seat."
    no_guests: "This site does not take guests. Please register or sign in."

    # Finding and founding cities
    no_such_city: "There is no city at this address. Check the link, or ask the host for the code."
    no_such_code: "No city has the code %{code}. Check it with the host."
    code_length: "A city's code has %{count} letters."
    city_name_empty: "Please give your city a name."
    city_name_too_long: "A city's name can have up to %{most} characters."
    guest_cannot_found: "Founding a city takes an account. As a guest you can still start a quick game or practise with bots."
    city_abandoned: "Everybody has left, so this city has closed."

    # The lobby and the host
    city_full: "This city is full: all %{most} seats are taken."
    barred:
      one: "The host removed you from this city. You can join again in a minute."
      other: "The host removed you from this city. You can join again in %{count} minutes."
    host_only: "Only the host, %{host}, can do that."
    not_the_host: "You cannot do that to yourself. To go, leave the lobby or resign."
    no_such_resident: "Nobody by that name lives here any more."
    not_a_resident: "You have no seat in this city."
    already_started: "The game has already started."
    not_started: "The game has not started yet."
    not_over: "You can play again once this game is over."
    too_late_to_leave: "The game has started, so the only way out is to resign."
    bots_stay_unmuted: "Bots cannot be muted."
    no_countdown: "This lobby has no countdown. It stays open until the host starts the game."
    more_time: "Add at least one second, and keep the countdown within %{most} minutes."
    no_such_pack: "This site has no language pack by that name."
    no_such_switch: "That is not one of the roles that can be switched on or off."
    deal_not_automatic: "Roles can be switched on and off only under the automatic deal. Edit the list of roles in the lobby."

    # Chat and its commands
    line_empty: "Type something first."
    line_too_long: "A line can have up to %{most} characters."
    word_too_long: "Your word can have up to %{most} characters."
    spectators_listen: "You are watching. Only residents can talk."
    muted: "The host has muted you. You can still play."
    own_name_only: "Here you can write only under your own name."
    name_somebody: "Add the name of a resident after the command."
    only_about: "Right now that can only be %{target}."
    public_command: "The whole city would see that, so it does not work here. Type it in the city's chat."
    nothing_to_cancel: "You have no choice to cancel."
    ballots_secret: "Ballots are secret in this city."

    # Limits
    too_many_arrivals:
      one: "A great many people have just signed in from your network. Try again in a second."
      other: "A great many people have just signed in from your network. Try again in %{count} seconds."
    too_many_passwords:
      one: "There have been too many tries at this account's password. Try again in a second."
      other: "There have been too many tries at this account's password. Try again in %{count} seconds."
    too_many_codes:
      one: "Too many codes have been tried from your network. Try again in a second."
      other: "Too many codes have been tried from your network. Try again in %{count} seconds."
    too_many_cities:
      one: "You have founded a lot of cities in a short time. Try again in a second."
      other: "You have founded a lot of cities in a short time. Try again in %{count} seconds."
    too_many_acts:
      one: "That was too much at once. Try again in a second."
      other: "That was too much at once. Try again in %{count} seconds."
    too_many_lines:
      one: "Give the others a moment to read. You can write again in a second."
      other: "Give the others a moment to read. You can write again in %{count} seconds."
    too_many_words:
      one: "Too many different words have been tried on this seat. Try again in a second."
      other: "Too many different words have been tried on this seat. Try again in %{count} seconds."
    too_many_pages: "You have this city open in more than %{most} places, so this one has stopped. Reload to use it again."
    too_many_own_pages: "You have %{most} pages of cities open, which is the most at one time. Close some, then reload this one."
    too_many_network_pages: "%{most} pages are already watching from your network without signing in. Sign in or enter as a guest, then reload."
    too_many_hosted: "You host %{most} cities that are not over yet, which is the most at one time. Finish or delete one first."
    too_many_requests:
      one: "The server has had too many requests from you or your network. Try again in a second."
      other: "The server has had too many requests from you or your network. Try again in %{count} seconds."
    too_many_spectators: "This city already has %{most} spectators, which is all it can hold."

    # Trouble on the server
    disk_full: "The server's disk is full or failing, so that was not saved. Try again once whoever runs this site has made room."
    not_saved: "The server could not save that, so it did not count. Please try again."
    unconfirmed: "The server lost touch with its database, and cannot tell whether that counted. Check before you try again."
    city_damaged: "This city’s saved game is damaged, so it has been set aside. The site’s admin can see this, and may be able to bring it back."
    still_damaged: "Its saved game is damaged still. The server’s log says where."
    not_read: "The server could not read its database. Please try again in a moment."
    city_busy: "This city is very busy, and that did not get through. Please try again."
    server_busy: "The server has too many of these to work through. Please try again in a moment."
    closing: "The server is restarting. Your game is saved; try again in a moment."

  notice:
    # The names of cities that were founded in one tap
    quick_city: "%{host}'s village"
    practice_city: "%{host}'s practice"

    # Said to everybody
    joined: "%{name} has moved in."
    left: "%{name} has left."
    removed: "The host has removed %{name}."
    new_host: "%{name} is now the host."
    muted: "The host has muted %{name}."
    unmuted: "%{name} may speak again."
    renamed: "The city is now called %{name}."
    pack_changed: "The story will now be told by the pack “%{pack}”."
    role_on: "%{role}: on"
    role_off: "%{role}: off"
    more_time:
      one: "Registration stays open for one more second."
      other: "Registration stays open for %{count} more seconds."
    lapsed:
      one: "Time is up, and the game is one player short. The lobby stays open: the host can add time or a bot."
      other: "Time is up, and the game is %{count} players short. The lobby stays open: the host can add time or bots."
    lapsed_set_up: "Time is up, but these roles do not suit this many players. The lobby stays open for the host to change them."
    started: "The roles are dealt, and the game begins."
    day_opens:
      - "Day %{day} begins. The coffee is bitter, and so is everybody."
      - "Day %{day} begins. Get your stories straight."
    day_mourns: "Day %{day} begins without %{killed}."
    night_opens:
      - "Night %{night} falls. Stay away from the windows."
      - "Night %{night} falls. A car idles outside, with its lights off."
    voted: "%{voter} votes for %{target}."
    abstained: "%{voter} abstains."
    news: "%{news}"
    name_withdrawn: "%{voter} takes back their vote for %{target}."
    vote_withdrawn: "%{voter} takes back their vote."
    rested: "Nobody had come by for a while, so the clock stopped here until the next visit."
    play_again: "%{host} has opened a new lobby to play again."

    # Private answers to commands
    already_seated: "You already have a seat here."
    you_chose: "%{ability}: you chose %{targets}."
    you_act: "%{ability}: handed in."
    you_abstain: "%{ability}: you abstain."
    you_cancelled: "%{ability}: your choice is cancelled."
    you_cancelled_any: "%{ability}: if you had made a choice, it is cancelled."
    you_are_ready: "You are ready."
    you_are_not_ready: "You are no longer ready."
    you_resigned: "You have resigned."
    no_ballots: "Nobody has voted yet."
    ballot:
      one: "%{target} has one vote: %{voters}"
      other: "%{target} has %{count} votes: %{voters}"
    abstainers:
      one: "One resident abstains: %{voters}"
      other: "%{count} residents abstain: %{voters}"
    invite: "Friends can join at %{link} or with the code %{code}."
    pack: "%{pack}: %{description}"
    pack_in_use: "%{pack} (in use): %{description}"
