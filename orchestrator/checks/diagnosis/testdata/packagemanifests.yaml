# Not captured, as the local cluster has no package server. This is what one would say of
# the packages whose faults the live diagnosis found by reading their catalog.
apiVersion: packages.operators.coreos.com/v1
kind: PackageManifestList
items:
- metadata: {namespace: olm, name: edgeless}
  status:
    catalogSource: operators
    catalogSourceNamespace: olm
    channels:
    - {name: next, currentCSV: edgeless.v1.1.0, currentCSVDesc: {version: 1.1.0}}
- metadata: {namespace: olm, name: quiet}
  status:
    catalogSource: operators
    catalogSourceNamespace: olm
    channels:
    - {name: next, currentCSV: quiet.v1.1.0, currentCSVDesc: {version: 1.1.0}}
- metadata: {namespace: olm, name: deleted}
  status:
    catalogSource: operators
    catalogSourceNamespace: olm
    channels:
    - {name: stable, currentCSV: deleted.v1.0.0, currentCSVDesc: {version: 1.0.0}}
- metadata: {namespace: olm, name: healthy}
  status:
    catalogSource: operators
    catalogSourceNamespace: olm
    channels:
    - {name: next, currentCSV: healthy.v1.1.0, currentCSVDesc: {version: 1.1.0}}
- metadata: {namespace: olm, name: outdated}
  status:
    catalogSource: operators
    catalogSourceNamespace: olm
    channels:
    - {name: fast, currentCSV: outdated.v1.2.0, currentCSVDesc: {version: 1.2.0}, entries: [{name: outdated.v1.2.0, version: 1.2.0}]}
