---
defaultChannel: stable
description: |
  A database.

  ---
icon:
  base64data: AAAA
  mediatype: image/png
name: db
schema: olm.package
---
entries:
- name: db.v1.1.0
  skipRange: <1.1.0
name: "4.10"
package: db
schema: olm.channel
---
entries:
- name: db.v1.0.0
- name: db.v1.1.0
  replaces: db.v1.0.0
name: stable
package: db
schema: olm.channel
---
image: registry.example/db-bundle:1.0.0
name: db.v1.0.0
package: db
properties:
- type: olm.bundle.object
  value:
    data: e30=
- type: olm.package
  value:
    packageName: db
    version: 1.0.0
relatedImages:
- image: registry.example/db:1.0.0
  name: ""
schema: olm.bundle
---
image: registry.example/db-bundle:1.1.0
name: db.v1.1.0
package: db
properties:
- type: olm.csv.metadata
  value:
    description: |-
      Text that looks like a property:

      - type: olm.package
    displayName: db
- type: olm.gvk
  value:
    group: example.com
    kind: Database
    version: v1
- type: olm.maxOpenShiftVersion
  value: "4.20"
- type: olm.package
  value:
    packageName: db
    version: 1.1.0
- type: olm.package.required
  value:
    packageName: store
    versionRange: '>=1.0.0'
schema: olm.bundle
