# Spanish, model-written from default/server.yml.
es:
  problem:
    unreachable: "No se puede contactar con el servidor. Comprueba tu conexión e inténtalo de nuevo."
    unreadable: "Esta página y el servidor no se han entendido. Recarga la página e inténtalo de nuevo."
    server_fault: "Algo ha fallado en el servidor. Inténtalo de nuevo en un momento."
    foreign_origin: "Esta petición venía de otro sitio, así que se ha rechazado."
    too_large: "Es demasiado para enviarlo de una vez. El límite es de %{most} KiB."
    no_such_endpoint: "El servidor no conoce esta petición. Recarga la página e inténtalo de nuevo."
