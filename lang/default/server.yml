default:
  problem:
    unreachable: The server cannot be reached. Check your connection and try again.
    unreadable: This page and the server did not understand each other. Reload the page and try again.
    server_fault: Something went wrong on the server. Try again in a moment.
    foreign_origin: This request came from another site, so it was refused.
    too_large: That is too much to send at once. The limit is %{most} KiB.
    no_such_endpoint: The server does not know this request. Reload the page and try again.
