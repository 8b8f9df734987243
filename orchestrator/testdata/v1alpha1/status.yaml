metadata:
  name: olmwave-status-platform
  ownerReferences: [{uid: platform}]
data:
  memory.json: '{"clocks":{"due/0":"2027-01-01T12:00:00Z"},"attempts":{"ReplacePlan/storage":{"scope":"0a1b2c","count":2,"last":"2027-01-01T12:00:00Z","note":"a note"}},"retry":"1"}'
  memory.sum: "827e111660c8"
  status.json: |
    {
     "schemaVersion": 1,
     "rollout": "platform",
     "observedGeneration": 3,
     "mode": "Enforce",
     "paused": true,
     "phase": "Stalled",
     "message": "a message",
     "currentWave": 0,
     "nextWindow": "2027-01-01T12:00:00Z",
     "waves": [
      {
       "wave": 0,
       "phase": "Progressing",
       "since": "2027-01-01T12:00:00Z",
       "message": "0 of 2 compliant",
       "overdue": true,
       "members": [
        {
         "namespace": "storage",
         "package": "db",
         "phase": "Installing",
         "since": "2027-01-01T12:00:00Z",
         "message": "a message",
         "installed": "2.0.0",
         "csv": "db.v2.0.0",
         "target": "2.1.x",
         "channel": "v2",
         "hops": [
          {
           "version": "2.1.0",
           "channel": "v2"
          }
         ],
         "dependencies": [
          "disk"
         ],
         "expedited": "security fix",
         "transitions": [
          {
           "at": "2027-01-01T12:00:00Z",
           "phase": "Installing",
           "installed": "2.0.0"
          }
         ]
        }
       ],
       "objects": [
        {
         "name": "Namespace storage",
         "source": "site/storage.yaml",
         "compliant": false,
         "message": "a message"
        }
       ],
       "summarised": 4
      }
     ],
     "findings": [
      {
       "namespace": "storage",
       "package": "db",
       "reason": "OperatorNotReady",
       "severity": "error",
       "object": "Deployment db",
       "wave": 0,
       "blocks": [
        "disk"
       ],
       "since": "2027-01-01T12:00:00Z",
       "chain": "a chain",
       "remedy": "a remedy"
      }
     ],
     "dormant": [
      {
       "namespace": "storage",
       "package": "client",
       "state": "Dormant",
       "message": "a message",
       "replicas": 0
      }
     ],
     "waitingNeighbours": [
      {
       "namespace": "storage",
       "package": "other"
      }
     ],
     "unmanaged": [
      "Subscription storage/other"
     ],
     "withheld": [
      "an action"
     ],
     "recent": [
      {
       "at": "2027-01-01T12:00:00Z",
       "reason": "PlanApproved",
       "namespace": "storage",
       "message": "a message"
      }
     ],
     "omitted": 1
    }
