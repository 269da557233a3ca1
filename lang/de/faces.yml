# German, model-written. Choosing a face.
de:
  ui:
    face:
      choose: "Wähle dein Gesicht"
      title: "Dein Gesicht"
      change: "Was du änderst"
      ideas: "Ideen"
      hair: "Haare"
      dye: "Farbe"
      skin: "Haut"
      look: "Miene"
      beard: "Bart"
      glasses: "Brille"
      clothes: "Kleidung"
      idea: "Gesicht %{number}"
      option: "%{part} %{number}"
      none: "Ohne"
      dyes: "dunkelbraun, kastanienbraun, hellbraun, blond, rot, grau, rosa, blau"
      skins: "sehr hell, hell, mittelhell, mittel, mitteldunkel, dunkel"
      looks: "lächelnd, zufrieden, lieb, frech, entschlossen, misstrauisch, ernst, lachend, strahlend, selbstzufrieden, verwittert, ausdruckslos"
      colours: "petrol, indigo, senfgelb, rostrot, pflaume, oliv, himmelblau, schiefergrau"
      shuffle: "Würfeln"
      save: "Das bin ich"
