toolcard: 1
name: status-page
version: 1.2.0
about: Reads a service's status page. Use it when someone asks whether the service is up.
access:
  network: [status.example.com]
  exec: [curl]
actions:
  - id: current
    about: Tells whether the service is up.
    run: [curl, --silent, "https://status.example.com/current.json"]
    takes: { type: object }
    gives:
      type: object
      required: [up]
      properties:
        up: { type: boolean }
  - id: incidents
    about: Lists this week's incidents.
    run: [curl, --silent, "https://status.example.com/incidents.json"]
    takes: { type: object }
    gives:
      type: object
      properties:
        incidents: { type: array, items: { type: string } }
