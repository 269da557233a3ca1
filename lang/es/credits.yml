# The page of credits.
es:
  ui:
    credits:
      title: "Créditos"
      lede: "Alibi es software libre con licencia MIT. Estas personas crearon sus imágenes y tipografías, que llegan todas desde este servidor."
      pictograms: "Las imágenes de las cartas, con otro color. Dibujadas por:"
      faces: "Las caras, en la versión de DiceBear. Dibujadas por:"
      serif: "La tipografía de los títulos y las cartas. Creada por:"
      sans: "La tipografía del resto del texto. Creada por:"
      icons: "Los iconos pequeños de botones y listas. Creados por:"
