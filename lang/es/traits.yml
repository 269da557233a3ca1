# Spanish, model-written from default/traits.yml.
es:
  trait:
    seems_mafia:
      name: "Parece culpable"
      about: "Si te investigan, pareces %{@of_the_mafia}."
    seems_town:
      name: "Parece inocente"
      about: "Si te investigan, pareces %{@of_the_town}."
    armour:
      name: "Armadura"
      about: "Sobrevives a un ataque nocturno, sin enterarte."
    many_votes:
      name: "Muchos votos"
      about: "De día, das un voto a cada uno de los %{@residents} que quieras."
    no_vote:
      name: "Sin voto"
      about: "De día, tu papeleta nunca se cuenta."
    survives_lynch:
      name: "Un indulto"
      about: "La primera vez que %{@the_city} te condene, se muestra tu papel y sigues con vida."
    announced:
      name: "Conocido por todos"
      about: "Al empezar se muestra tu papel a todos."
    unseen:
      name: "Invisible"
      about: "Nadie ve tus visitas."
    unstoppable:
      name: "Imparable"
      about: "No pueden bloquearte, y tus ataques superan protecciones, escoltas y armaduras."
    one_action:
      name: "Un poder por noche"
      about: "Cada noche usas solo uno de tus propios poderes."
    kills_attackers:
      name: "Muere matando"
      about: "Si un ataque te mata de noche, el atacante muere también."
    succession:
      name: "Tiene sucesor"
      about: "Si mueres, te sucede un %{@role.citizen.name}."
    mason:
      name: "Círculo secreto"
      about: "Estás en el mismo círculo secreto que cada %{@role.mason.name}: os conocéis y compartís un chat."
    medium:
      name: "Oye a los muertos"
      about: "De noche hablas con los muertos."
    apprentice:
      name: "Toma el relevo"
      about: "Cuando muera un %{@role.seer.name} o un %{@role.detective.name}, asumirás su papel."
    cursed:
      name: "Maldición"
      about: "Si %{@the_mafia} viene a matarte, te unes a sus filas en vez de morir."
    traitor:
      name: "Aliado secreto"
      about: "Conoces a los %{@mafiosi}, pero ellos no te conocen, y solo matarás cuando muera el último."
    avenged:
      name: "Será vengado"
      about: "Si mueres, tu %{@team} mata dos veces la noche siguiente."

  goal:
    survive:
      name: "Vencer a todo enemigo"
      about: "Gana con %{@the_town} cuando sus enemigos han sido derrotados."
    parity:
      name: "Hacerse con el poder"
      about: "Gana con su bando cuando iguala en número al resto y no queda ningún rival."
    last_standing:
      name: "Ser el último en pie"
      about: "Gana en solitario, al quedar sin nadie más o junto a alguien que no puede matar."
    lynched:
      name: "Hacerse %{@lynch}"
      about: "Gana si %{@the_city} vota su condena. No vale ninguna otra muerte."
    quarry_lynched:
      name: "Hacer %{@lynch} a una presa"
      about: "Gana si %{@the_city} condena al %{@resident} que le tocó. Si este muere de otro modo, pasa a ser %{@role.jester.name}."
    stay_alive:
      name: "Seguir con vida"
      about: "Gana si sigue con vida al final, junto a quien más gane."
    charm_all:
      name: "Hechizar a todos"
      about: "Gana en solitario cuando todos los demás vivos están hechizados."
    town_loses:
      name: "Ver perder %{@to_the_town}"
      about: "Gana si sigue con vida cuando pierde %{@the_town}."
    inherited:
      name: "Heredar un objetivo"
      about: "No puede ganar hasta que asuma el papel de un muerto."

  category:
    investigator:
      name: "Investigador"
    protector:
      name: "Protector"
    killer:
      name: "Atacante"
    meddler:
      name: "Entrometido"
    support:
      name: "Apoyo"
    plain:
      name: "Sin poderes"
