# Addresses, the links that are mailed to them, and the outbox.
default:
  problem:
    address_empty: "Please give an email address."
    address_too_long: "That is far too long for an email address: the most is %{most} characters."
    not_an_address: "“%{typed}” is not an email address. It should look like name@example.org."
    no_address: "Add an email address and confirm it first."
    account_mail_stays: "Mail about your account cannot be switched off."
    link_broken: "This link is not complete, or is not one of ours. Open it from the mail again, or copy all of it."

  ui:
    mail:
      stop:
        invitations: "Stop invitations by mail"
        reminders: "Stop reminders by mail"
        following: "Stop mail about hosts I follow"
