# The page of credits.
default:
  ui:
    credits:
      title: "Credits"
      lede: "Alibi is free software under the MIT licence. These people made its pictures and typefaces, which all come from this server."
      pictograms: "The pictures on the cards, recoloured. Icons made by:"
      faces: "The residents’ faces, in DiceBear’s arrangement. Drawn by:"
      serif: "The typeface of headings and cards. Made by:"
      sans: "The typeface of all other text. Made by:"
      icons: "The small icons on buttons and in lists. Made by:"
