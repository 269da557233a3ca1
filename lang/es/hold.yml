# Spanish, model-written. Secrets that show only while they are held, and finding a resident.
es:
  ui:
    hold:
      let_go: "Suelta para ocultarlo"
      role: "Mantén para ver tu papel"
      learnt: "Lo que has averiguado"
      face_down: "Tu papel y lo que sabes solo se ven mientras mantienes pulsado el botón."
      in_feed: "Los resultados privados solo se ven mientras mantienes pulsado el botón de tu papel."
      powers: "Poderes"
      chats: "Secreto"
      no_chats: "No tienes ningún chat secreto."
      small_print: "Letra pequeña"
      may_change: "Puedes cambiar tu voto hasta el recuento."
    find:
      label: "Buscar a un habitante"
      nobody: "Nadie se llama así."
