# Spanish, model-written from default/named-setups.yml.
es:
  setup:
    classic-12:
      name: "Clásica"
      about: "El juego de mesa que casi todos conocen: %{@role.seer.name}, %{@role.herbalist.name}, %{@role.hunter.name} y %{@role.matchmaker.name} se suman según crece la mesa."
    newbie-7:
      name: "Primera partida"
      about: "Un %{@role.detective.name}, un %{@role.doctor.name} y ninguna sorpresa. Ideal para empezar."
    c9:
      name: "C9"
      about: "Una moneda decide si hay %{@role.detective.name} y otra si hay %{@role.doctor.name}. Puede haber ambos, uno o ninguno."
    matrix6:
      name: "Matrix6"
      about: "Se sortea una de seis pequeñas combinaciones, cada una con uno o dos poderes para %{@the_town}."
    friends-and-enemies:
      name: "Amigos y enemigos"
      about: "Dos grupos secretos del mismo tamaño: %{@the_mafia} y un círculo de amigos %{@of_the_town}. De noche solo hay el asesinato."
    nightless:
      name: "Sin noche"
      about: "Nadie muere de noche, pero un tercio de la mesa es %{@of_the_mafia}. La charla y los votos lo deciden todo."
    semi-nightless:
      name: "Tregua"
      about: "Sin poderes, y sin asesinatos hasta la tercera noche. Aprovechad la ventaja."
    white-flag:
      name: "Bandera blanca"
      about: "Sin poderes, pero %{@the_town} gana en cuanto queda un solo %{@mafioso}. Vender a un compañero sale caro."
    lovers:
      name: "Inseparables"
      about: "No hay asesinatos, y todos los %{@mafiosi} mueren juntos. Basta con acertar una vez."
    chaos-15:
      name: "Caos"
      about: "Casi todos los papeles se sortean en secreto, y hay solitarios con sus propios planes. Para quien ya conoce el juego."
    office:
      name: "Oficina"
      about: "Para grupos grandes durante muchos días. La mayoría recibe un poder, así que casi todos tienen algo que hacer."
