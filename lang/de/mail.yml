# German, model-written from default/mail.yml.
de:
  problem:
    address_empty: "Bitte gib eine E-Mail-Adresse an."
    address_too_long: "Das ist viel zu lang für eine E-Mail-Adresse: höchstens %{most} Zeichen."
    not_an_address: "„%{typed}“ ist keine E-Mail-Adresse. Sie sollte wie name@example.org aussehen."
    no_address: "Trage zuerst eine E-Mail-Adresse ein und bestätige sie."
    account_mail_stays: "E-Mails zu deinem Konto lassen sich nicht abschalten."
    link_broken: "Dieser Link ist unvollständig oder nicht von uns. Öffne ihn noch einmal aus der E-Mail oder kopiere ihn ganz."

  ui:
    mail:
      stop:
        invitations: "Keine Einladungen mehr per E-Mail"
        reminders: "Keine Erinnerungen mehr per E-Mail"
        following: "Keine E-Mails mehr zu Gastgebern, denen ich folge"
