# The admin pages.
default:
  ui:
    admin:
      title: "Administration"
      zone: "Times are in %{zone}."
      dead_end: "This page cannot be shown"
      to_dashboard: "Go to the dashboard"
      read_only: "Only the Super Admin can do this."
      list:
        empty: "Nothing here yet."
        no_match: "Nothing matches. Try fewer words or filters."
        any: "Any"
        find: "Search"
        clear: "Show all"
        actions: "Actions"
        pages: "Pages"
        first: "First page"
        previous: "Previous page"
        next: "Next page"
        last: "Last page"
        range: "%{first}–%{last} of %{total}"
        export: "Export as CSV"
        too_long: "An export can have up to %{most} rows. Narrow the list first."
      users:
        title: "Users"
        search: "Name or address"
        name: "Name"
        created: "Joined"
