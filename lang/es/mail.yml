# Spanish, model-written from default/mail.yml.
es:
  problem:
    address_empty: "Escribe una dirección de correo."
    address_too_long: "Es demasiado largo para una dirección de correo: el máximo son %{most} caracteres."
    not_an_address: "«%{typed}» no es una dirección de correo. Debe parecerse a nombre@example.org."
    no_address: "Primero añade una dirección de correo y confírmala."
    account_mail_stays: "El correo sobre tu cuenta no se puede desactivar."
    link_broken: "Este enlace está incompleto o no es nuestro. Ábrelo otra vez desde el correo, o cópialo entero."

  ui:
    mail:
      stop:
        invitations: "No recibir invitaciones por correo"
        reminders: "No recibir recordatorios por correo"
        following: "No recibir correo sobre los anfitriones que sigo"
