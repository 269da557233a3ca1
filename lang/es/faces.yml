# Spanish, model-written. Choosing a face.
es:
  ui:
    face:
      choose: "Elige tu cara"
      title: "Tu cara"
      change: "Qué cambiar"
      ideas: "Ideas"
      hair: "Pelo"
      dye: "Color"
      skin: "Piel"
      look: "Gesto"
      beard: "Barba"
      glasses: "Gafas"
      clothes: "Ropa"
      idea: "Cara %{number}"
      option: "%{part} %{number}"
      none: "Nada"
      dyes: "castaño oscuro, castaño, castaño claro, rubio, pelirrojo, gris, rosa, azul"
      skins: "muy clara, clara, media clara, media, media oscura, oscura"
      looks: "sonriente, contento, dulce, pícaro, decidido, receloso, serio, risueño, radiante, satisfecho, curtido, inexpresivo"
      colours: "verde azulado, añil, mostaza, teja, ciruela, oliva, celeste, pizarra"
      shuffle: "Al azar"
      save: "Así soy yo"
