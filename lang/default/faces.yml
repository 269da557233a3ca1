# Choosing a face.
default:
  ui:
    face:
      choose: "Choose your face"
      title: "Your face"
      change: "What to change"
      ideas: "Ideas"
      hair: "Hair"
      dye: "Colour"
      skin: "Skin"
      look: "Look"
      beard: "Beard"
      glasses: "Glasses"
      clothes: "Clothes"
      idea: "Face %{number}"
      option: "%{part} %{number}"
      none: "None"
      # The names of the options for a screen reader, in order, with a comma and a space between them.
      dyes: "dark brown, chestnut, light brown, blond, red, grey, pink, blue"
      skins: "very light, light, medium light, medium, medium dark, dark"
      looks: "smiling, content, sweet, cheeky, determined, suspicious, serious, laughing, beaming, smug, weathered, blank"
      colours: "teal, indigo, mustard, rust, plum, olive, sky blue, slate"
      shuffle: "Shuffle"
      save: "That's me"
