# The page of credits.
de:
  ui:
    credits:
      title: "Mitwirkende"
      lede: "Alibi ist freie Software unter der MIT-Lizenz. Von diesen Menschen stammen die Bilder und Schriften, die alle von diesem Server kommen."
      pictograms: "Die Bilder auf den Karten, umgefärbt. Gezeichnet von:"
      faces: "Die Gesichter, in der Fassung von DiceBear. Gezeichnet von:"
      serif: "Die Schrift der Überschriften und Karten. Gestaltet von:"
      sans: "Die Schrift aller übrigen Texte. Gestaltet von:"
      icons: "Die kleinen Symbole auf Knöpfen und in Listen. Gestaltet von:"
