# Secrets that show only while they are held, and finding a resident.
default:
  ui:
    hold:
      let_go: "Let go to hide it"
      role: "Hold to see your role"
      learnt: "What you have learnt"
      face_down: "Your role and what you know show only while you hold the button."
      in_feed: "Private results show only while you hold the button for your role."
      powers: "Powers"
      chats: "Secret"
      no_chats: "You have no secret chat."
      small_print: "Small print"
      may_change: "You may change your vote until it is counted."
    find:
      label: "Find a resident"
      nobody: "Nobody has that name."
