# Spanish, model-written from default/roles.yml.
es:
  role:
    citizen:
      name: "Ciudadano"
      about: "Tienes un voto y tu ingenio. Descubre %{@to_the_mafia} antes de que os supere en número."
      notice:
        - "Pagas tus impuestos y no te metes en líos. No te servirá de nada."
        - "No tienes nada que ocultar. Eso dicen todos."
        - "Tu coartada es cierta. También es malísima."
    doctor:
      name: "Médico"
      about: "Cada noche, protege de un ataque a otra persona. Sabrás si la has salvado."
    detective:
      name: "Detective"
      about: "Cada noche, averigua si un %{@resident}, vivo o muerto, parece ser %{@of_the_mafia}."
    journalist:
      name: "Periodista"
      about: "Cada noche, vigila a un %{@resident} y averigua si ha votado un asesinato."
    teller:
      name: "Escrutador"
      about: "Al anochecer, sabrás cuántos votos recibió cada %{@resident}, pero no de quién."
    sheriff:
      name: "Sheriff"
      about: "Publica, sin firma, los papeles de quienes murieron durante tu mandato. Si mueres, te sucede un %{@role.citizen.name}."
    deputy:
      name: "Ayudante"
      about: "Averigua en privado los papeles de quienes murieron durante tu mandato. Si mueres, te sucede un %{@role.citizen.name}."
    elder:
      name: "Anciano"
      about: "Cada día, da un voto a cada uno de los %{@residents} que quieras."
    seer:
      name: "Vidente"
      about: "Cada noche, averigua el papel exacto de un %{@resident} vivo, si llegas a ver el amanecer."
    vigilante:
      name: "Justiciero"
      about: "Una vez, de día, dispara a alguien delante de todos. Si muere, cae la noche. Un tercio %{@of_the_city} es inmune en secreto."
    witch:
      name: "Bruja"
      about: "Al final de cada noche sabrás a quién quiere matar %{@the_mafia}. Puedes salvar a esa persona una sola vez, pero nunca a ti."
    avenger:
      name: "Vengador"
      about: "Mata de noche al %{@resident} que elijas, salvo que tenga protección."
    blocker:
      name: "Bloqueador"
      about: "Cada noche, entretén a otra persona para que su acción nocturna falle, aunque sea un asesinato."
    tracker:
      name: "Rastreador"
      about: "Cada noche, sigue a un %{@resident} y averigua con quién usó su habilidad."
    mafia:
      name: "Mafioso"
      about: "Conoces a tu %{@team}. Cada noche, acordad a quién matar. De día, hazte pasar por gente %{@of_the_town}."
      notice:
        one: "Tu traje está limpio. Tus manos, no tanto."
        other: "Tienes negocios con %{teammates}."
    fugitive:
      name: "Fugitivo"
      about: "Conoces a tu %{@team} y votas el asesinato, pero de día no tienes voz: tu papeleta nunca se cuenta."
    forger:
      name: "Falsificador"
      about: "Conoces a tu %{@team} y votas el asesinato. De día, das un voto a cada uno de los %{@residents} que quieras."
    terrorist:
      name: "Terrorista"
      about: "Conoces a tu %{@team} y votas el asesinato. Tu bomba te mata a ti, a su objetivo y a quien pase por allí, salvo que tu lista del equipo esté falsificada."
    necromancer:
      name: "Nigromante"
      about: "Conoces a tu %{@team} y votas el asesinato. Puedes levantar a un muerto como %{@role.zombie.name}, salvo que tu lista del equipo esté falsificada."
    zombie:
      name: "Zombi"
      about: "Has vuelto de entre los muertos para servir %{@to_the_mafia}. Votas el asesinato, pero de día tu papeleta nunca se cuenta. %{@The_city} solo sabrá de ti más tarde."
    serial_killer:
      name: "Asesino en serie"
      about: "Juegas por tu cuenta y pareces inocente si te investigan. Apuñala a alguien cada noche. Ganas si no queda nadie más, o solo alguien que no puede matar."
    jailer:
      name: "Carcelero"
      about: "Cada noche, encierra a otra persona. Queda a salvo de ataques, pero su acción nocturna falla."
    bodyguard:
      name: "Guardaespaldas"
      about: "Cada noche, escolta a otra persona. Si la atacan, recibes un ataque en su lugar."
    watcher:
      name: "Vigía"
      about: "Cada noche, acecha la puerta de otra persona y averigua quién la visitó."
    mason:
      name: "Masón"
      about: "Perteneces a un círculo secreto %{@of_the_town}. Os conocéis y tenéis un chat propio."
    hunter:
      name: "Cazador"
      about: "Apunta cuando quieras. Al morir te llevas a la última persona a la que apuntaste, y nada puede protegerla."
    matchmaker:
      name: "Casamentero"
      about: "La primera noche, enamora a otras dos personas. Comparten un chat y mueren juntas. Si son de bandos distintos, ganan al quedar solo ellas."
    miller:
      name: "Molinero"
      about: "Eres inocente, pero toda investigación dice que eres %{@of_the_mafia}. Suerte al explicarlo."
    mayor:
      name: "Alcalde"
      about: "Una vez, de día, muestra %{@to_the_city} quién eres. Desde entonces tu voto cuenta doble."
    prince:
      name: "Príncipe"
      about: "La primera vez que %{@the_city} te condene, se muestra tu papel y sigues con vida."
    armoured:
      name: "Acorazado"
      about: "Sobrevives a un ataque nocturno. Nadie te avisa cuando pierdes la armadura."
    veteran:
      name: "Veterano"
      about: "Pasa una noche en alerta: tienes protección y atacas a todo el que te visite, sea amigo o enemigo."
    swapper:
      name: "Trilero"
      about: "Cada noche, intercambia a otras dos personas. Lo que va dirigido a una le llega a la otra."
    medium:
      name: "Médium"
      about: "De noche hablas con los muertos. De día, consigue que los vivos te crean."
    apprentice:
      name: "Aprendiz"
      about: "Aún no tienes poderes. Cuando muera un %{@role.seer.name} o un %{@role.detective.name}, asumirás su papel."
    dupe:
      name: "Iluso"
      about: "Tu sobre dice %{@role.detective.name}, y tú te lo crees. Pero todas tus respuestas son inventadas."
    comparer:
      name: "Perito"
      about: "Cada noche, elige a otras dos personas y averigua si parecen del mismo bando."
    lodger:
      name: "Huésped"
      about: "Pasa la noche con otra persona, y quien te ataque hallará una cama vacía. Pero mueres si la matan o si es %{@of_the_mafia}."
    traveller:
      name: "Viajero"
      about: "Vete por una noche, y nada de lo que te dirijan te alcanzará. No puedes irte dos noches seguidas."
    cursed:
      name: "Maldito"
      about: "Eres %{@of_the_town}, por ahora. Si %{@the_mafia} viene a matarte, te unes a sus filas en vez de morir."
    ward:
      name: "Pupilo"
      about: "La primera noche, elige a un ídolo. Eres %{@of_the_town} mientras viva, y te unes %{@to_the_mafia} cuando muera."
    herbalist:
      name: "Herborista"
      about: "Tienes dos pociones, cada una de un solo uso. Una salva a la víctima %{@of_the_mafia}, aunque nunca a ti. La otra mata."
    notable:
      name: "Notable"
      about: "Al empezar se muestra tu papel %{@to_the_city}. Todos pueden fiarse de ti, y los asesinos lo saben."
    neighbour:
      name: "Vecino"
      about: "Cada amanecer, sabrás si alguno de los dos vivos que se sientan a tu lado parece ser %{@of_the_mafia}."
    boss:
      name: "Padrino"
      about: "Conoces a tu %{@team} y votas el asesinato. Si te investigan, pareces %{@of_the_town}."
    informant:
      name: "Soplón"
      about: "Conoces a tu %{@team} y votas el asesinato. Cada noche averiguas además el papel exacto de un %{@resident} vivo."
    saboteur:
      name: "Saboteador"
      about: "Conoces a tu %{@team} y votas el asesinato. Cada noche puedes además hacer que falle la acción nocturna de alguien."
    framer:
      name: "Difamador"
      about: "Conoces a tu %{@team} y votas el asesinato. Cada noche, incrimina a alguien, que parecerá %{@of_the_mafia} hasta el amanecer."
    cleaner:
      name: "Limpiador"
      about: "Conoces a tu %{@team} y votas el asesinato. Elige a alguien de noche: si muere esa noche, solo tú sabrás su papel."
    silencer:
      name: "Chantajista"
      about: "Conoces a tu %{@team} y votas el asesinato. Cada noche, silencia a alguien: al día siguiente podrá votar, pero no hablar %{@to_the_city}."
    strongman:
      name: "Matón"
      about: "Conoces a tu %{@team} y votas el asesinato. Si lo ejecutas tú, no lo frena ningún bloqueo, protección, escolta ni armadura."
    ninja:
      name: "Ninja"
      about: "Conoces a tu %{@team} y votas el asesinato. Quien te siga o aceche una puerta nunca verá tus visitas."
    cub:
      name: "Benjamín"
      about: "Conoces a tu %{@team} y votas el asesinato. Si mueres, los tuyos se vengan con dos asesinatos la noche siguiente."
    recruiter:
      name: "Reclutador"
      about: "Conoces a tu %{@team} y votas el asesinato. Una vez, en lugar del asesinato de esa noche, pasa a alguien %{@of_the_town} a tu bando."
    poisoner:
      name: "Envenenador"
      about: "Conoces a tu %{@team} y votas el asesinato. En su lugar puedes dar un veneno lento. La víctima no lo nota y muere un amanecer después, salvo que la protejan esa segunda noche."
    traitor:
      name: "Traidor"
      about: "Conoces a los %{@mafiosi} y ganas con ellos, pero ellos no te conocen y pareces inocente. Cuando muera el último, matarás tú."
    arsonist:
      name: "Pirómano"
      about: "Juegas por tu cuenta. Cada noche, rocía a alguien en secreto o prende fuego a todos los que has rociado."
    jester:
      name: "Bufón"
      about: "Quieres que %{@the_city} te condene. Hazte sospechoso, pero no tanto como para que te maten de noche."
    executioner:
      name: "Verdugo"
      about: "Te toca alguien %{@of_the_town}, y debes lograr su condena. Si muere de otro modo, pasas a ser %{@role.jester.name}."
    survivor:
      name: "Superviviente"
      about: "Te da igual quién gane, con tal de vivir para verlo. Sé útil para todos y una amenaza para nadie."
    heir:
      name: "Heredero"
      about: "Aún no tienes bando. Una vez, de noche, elige a un muerto y asume su papel y su objetivo."
    piper:
      name: "Flautista"
      about: "Juegas por tu cuenta. Cada noche, hechiza a otras dos personas, que no notan nada."
    puppeteer:
      name: "Titiritero"
      about: "Cada noche, elige a otras dos personas. Lo que haga la primera esa noche recae sobre la segunda."
    cult_leader:
      name: "Líder de la secta"
      about: "De noche, convierte a alguien %{@of_the_town}, que pierde sus poderes y entra en tu secta y en su chat. No puedes intentarlo dos noches seguidas."
    cultist:
      name: "Sectario"
      about: "Te han convertido y has perdido tus poderes. Conoces a la secta, compartes su chat y ganas con ella."
