# German, model-written from default/server.yml.
de:
  problem:
    unreachable: "Der Server ist nicht erreichbar. Prüfe deine Verbindung und versuch es noch einmal."
    unreadable: "Diese Seite und der Server haben sich nicht verstanden. Lade die Seite neu und versuch es noch einmal."
    server_fault: "Auf dem Server ist etwas schiefgegangen. Versuch es gleich noch einmal."
    foreign_origin: "Diese Anfrage kam von einer anderen Website und wurde deshalb abgelehnt."
    too_large: "Das ist zu viel auf einmal. Die Grenze liegt bei %{most} KiB."
    no_such_endpoint: "Der Server kennt diese Anfrage nicht. Lade die Seite neu und versuch es noch einmal."
