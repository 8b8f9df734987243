---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: operatorrollouts.olmwave.io
spec:
  group: olmwave.io
  names:
    kind: OperatorRollout
    listKind: OperatorRolloutList
    plural: operatorrollouts
    shortNames:
    - oro
    singular: operatorrollout
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.mode
      name: Mode
      type: string
    - jsonPath: .status.currentWave
      name: Wave
      type: integer
    - jsonPath: .status.progress.summary
      name: Compliant
      type: string
    - jsonPath: .status.progress.package
      name: Operator
      type: string
    - jsonPath: .status.progress.installed
      name: Installed
      type: string
    - jsonPath: .status.progress.target
      name: Target
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Status
      type: string
    - jsonPath: .status.finding.reason
      name: Finding
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: OperatorRollout says which operators go to which versions, and
          in which order.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            description: What is wanted.
            properties:
              adopt:
                description: |-
                  Also manages every Subscription that has the wave annotation, at `latest`, and every such
                  ClusterExtension, within its own version range. An ACM Policy with that annotation becomes a gate of its wave.
                properties:
                  namespaceSelector:
                    description: The namespaces to adopt from. Empty means all.
                    properties:
                      matchExpressions:
                        description: matchExpressions is a list of label selector
                          requirements. The requirements are ANDed.
                        items:
                          description: |-
                            A label selector requirement is a selector that contains values, a key, and an operator that
                            relates the key and values.
                          properties:
                            key:
                              description: key is the label key that the selector
                                applies to.
                              type: string
                            operator:
                              description: |-
                                operator represents a key's relationship to a set of values.
                                Valid operators are In, NotIn, Exists and DoesNotExist.
                              type: string
                            values:
                              description: |-
                                values is an array of string values. If the operator is In or NotIn,
                                the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                the values array must be empty. This array is replaced during a strategic
                                merge patch.
                              items:
                                type: string
                              type: array
                              x-kubernetes-list-type: atomic
                          required:
                          - key
                          - operator
                          type: object
                        type: array
                        x-kubernetes-list-type: atomic
                      matchLabels:
                        additionalProperties:
                          type: string
                        description: |-
                          matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                          map is equivalent to an element of matchExpressions, whose key field is "key", the
                          operator is "In", and the values array contains only "value". The requirements are ANDed.
                        type: object
                    type: object
                    x-kubernetes-map-type: atomic
                type: object
              badReleases:
                description: |-
                  Names of CSVs that do not work. None is approved without a waiver. While one is installed, its wave
                  is not compliant, and if it blocks the way to a later release, it is scaled to zero so that OLM can replace it.
                items:
                  maxLength: 253
                  minLength: 1
                  type: string
                maxItems: 200
                type: array
                x-kubernetes-list-type: set
              dormant:
                description: Operators that are installed and upgraded but never run.
                items:
                  description: Dormant keeps an operator at zero replicas.
                  properties:
                    namespace:
                      description: The namespace of the operator's Subscription.
                      maxLength: 63
                      type: string
                      x-kubernetes-validations:
                      - message: 'must be a namespace''s name: lower-case letters
                          and digits, with dashes only inside'
                        rule: self.matches(r'^[a-z0-9]([-a-z0-9]*[a-z0-9])?$')
                    package:
                      description: The package, as in the Subscription's `spec.name`.
                      maxLength: 180
                      type: string
                      x-kubernetes-validations:
                      - message: 'must be a package''s name: a letter or digit, then
                          letters, digits, dashes, underscores and dots'
                        rule: self.matches(r'^[A-Za-z0-9][-A-Za-z0-9_.]*$')
                    removeWebhooks:
                      description: |-
                        Webhook configurations to delete while the operator is at zero, since nothing serves them.
                        The daemon needs the opt-in role that names them.
                      items:
                        maxLength: 253
                        type: string
                        x-kubernetes-validations:
                        - message: 'must be an object''s name: lower-case letters
                            and digits, with dashes and dots only inside'
                          rule: self.matches(r'^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$')
                      maxItems: 20
                      type: array
                      x-kubernetes-list-type: set
                    unless:
                      description: The operator runs if any object matches any entry.
                      items:
                        description: ObjectMatch picks live objects and tests them.
                        properties:
                          apiVersion:
                            description: The objects' group and version, such as `ocs.openshift.io/v1`.
                            maxLength: 317
                            type: string
                            x-kubernetes-validations:
                            - message: must be a group and a version in lower case,
                                such as apps/v1, or v1 for the core group
                              rule: self.matches(r'^([a-z0-9][-a-z0-9.]*/)?[a-z][-a-z0-9]*$')
                          expression:
                            description: A CEL expression over `self`, the object,
                              and `cluster`, the cluster's facts.
                            maxLength: 4096
                            type: string
                          kind:
                            description: The objects' kind.
                            maxLength: 63
                            type: string
                            x-kubernetes-validations:
                            - message: must be a kind without its group, such as StorageCluster
                              rule: self.matches(r'^[A-Za-z][-A-Za-z0-9]*$')
                          name:
                            description: Only objects of this name.
                            maxLength: 253
                            type: string
                          namespace:
                            description: Only objects in this namespace. The default
                              is all namespaces.
                            maxLength: 63
                            type: string
                            x-kubernetes-validations:
                            - message: 'must be a namespace''s name: lower-case letters
                                and digits, with dashes only inside'
                              rule: self.matches(r'^[a-z0-9]([-a-z0-9]*[a-z0-9])?$')
                          selector:
                            description: Only objects with these labels.
                            properties:
                              matchExpressions:
                                description: matchExpressions is a list of label selector
                                  requirements. The requirements are ANDed.
                                items:
                                  description: |-
                                    A label selector requirement is a selector that contains values, a key, and an operator that
                                    relates the key and values.
                                  properties:
                                    key:
                                      description: key is the label key that the selector
                                        applies to.
                                      type: string
                                    operator:
                                      description: |-
                                        operator represents a key's relationship to a set of values.
                                        Valid operators are In, NotIn, Exists and DoesNotExist.
                                      type: string
                                    values:
                                      description: |-
                                        values is an array of string values. If the operator is In or NotIn,
                                        the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                        the values array must be empty. This array is replaced during a strategic
                                        merge patch.
                                      items:
                                        type: string
                                      type: array
                                      x-kubernetes-list-type: atomic
                                  required:
                                  - key
                                  - operator
                                  type: object
                                type: array
                                x-kubernetes-list-type: atomic
                              matchLabels:
                                additionalProperties:
                                  type: string
                                description: |-
                                  matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                                  map is equivalent to an element of matchExpressions, whose key field is "key", the
                                  operator is "In", and the values array contains only "value". The requirements are ANDed.
                                type: object
                            type: object
                            x-kubernetes-map-type: atomic
                        required:
                        - apiVersion
                        - kind
                        type: object
                      maxItems: 20
                      type: array
                    versions:
                      description: The versions that stay at zero, as a range such
                        as `<4.19` or `>=4.16 <4.18.3`. The default is every version.
                      maxLength: 256
                      type: string
                      x-kubernetes-validations:
                      - message: must be a range of versions without suffixes, such
                          as '<4.19', '>=4.16 <4.18.3' or '4.16 || 4.18'
                        rule: self.matches(r'^ *((<=?|>=?|=)? *v?[0-9]+(\.x|\.[0-9]+(\.([0-9]+|x))?)?(
                          +|, *| *\|\| *|$))+$')
                  required:
                  - namespace
                  - package
                  type: object
                maxItems: 200
                type: array
                x-kubernetes-list-map-keys:
                - namespace
                - package
                x-kubernetes-list-type: map
              expedite:
                description: |-
                  Members that for a while need not wait for earlier waves, soaks, windows or an upgrade of OpenShift.
                  Their version and preflight still apply.
                items:
                  description: Expedite lets one member go first.
                  properties:
                    namespace:
                      description: The namespace of the operator's Subscription.
                      maxLength: 63
                      type: string
                      x-kubernetes-validations:
                      - message: 'must be a namespace''s name: lower-case letters
                          and digits, with dashes only inside'
                        rule: self.matches(r'^[a-z0-9]([-a-z0-9]*[a-z0-9])?$')
                    package:
                      description: The package, as in the Subscription's `spec.name`.
                      maxLength: 180
                      type: string
                      x-kubernetes-validations:
                      - message: 'must be a package''s name: a letter or digit, then
                          letters, digits, dashes, underscores and dots'
                        rule: self.matches(r'^[A-Za-z0-9][-A-Za-z0-9_.]*$')
                    reason:
                      description: Why. It is recorded in the status and in an Event.
                      maxLength: 512
                      minLength: 1
                      type: string
                    until:
                      description: When the exception ends, such as `2027-02-01T00:00:00Z`.
                      format: date-time
                      type: string
                    wave:
                      description: Which of the member's entries, if it has several.
                        The default is the first.
                      format: int32
                      type: integer
                  required:
                  - namespace
                  - package
                  - reason
                  - until
                  type: object
                maxItems: 200
                type: array
                x-kubernetes-list-map-keys:
                - namespace
                - package
                x-kubernetes-list-type: map
              extensions:
                description: The ClusterExtensions to manage, which OLM v1 installs.
                items:
                  description: Extension is a member of a rollout that OLM v1 installs.
                  properties:
                    name:
                      description: The ClusterExtension's name.
                      maxLength: 253
                      type: string
                      x-kubernetes-validations:
                      - message: 'must be an object''s name: lower-case letters and
                          digits, with dashes and dots only inside'
                        rule: self.matches(r'^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$')
                    reinstallFrom:
                      description: The installed version that may be left for `version`
                        without an upgrade edge, as for an operator.
                      maxLength: 128
                      type: string
                      x-kubernetes-validations:
                      - message: must be the full version that is to be left, such
                          as 4.17.3
                        rule: self.matches(r'^=?v?(\d{1,18}\.){2}\d{1,18}([-+][0-9A-Za-z.+-]+)?$')
                    version:
                      description: |-
                        `X.Y.Z`, `X.Y.x` or `latest`, as for an operator. It is never exceeded.
                        The default is the newest version that the ClusterExtension's own `version` allowed before olmwave pinned it.
                      maxLength: 128
                      type: string
                      x-kubernetes-validations:
                      - message: must be a full version (4.17.3), every patch of a
                          minor (4.17.x), one build (4.17.3-202501150000 or =4.17.3),
                          or latest
                        rule: self.matches(r'^(latest|v?(\d{1,18}\.){2}x|=?v?(\d{1,18}\.){2}\d{1,18}(-(0|[1-9]\d{0,18}|\d*[A-Za-z-][0-9A-Za-z-]*)(\.(0|[1-9]\d{0,18}|\d*[A-Za-z-][0-9A-Za-z-]*))*)?(\+[0-9A-Za-z-]+(\.[0-9A-Za-z-]+)*)?)$')
                    wave:
                      description: Lower waves go first. The default is the ClusterExtension's
                        `ran.openshift.io/ztp-deploy-wave` annotation.
                      format: int32
                      type: integer
                  required:
                  - name
                  type: object
                maxItems: 500
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              flavor:
                description: The entry of `flavors` to take values from.
                type: string
              flavors:
                additionalProperties:
                  additionalProperties:
                    x-kubernetes-preserve-unknown-fields: true
                  description: Values are named strings, numbers and booleans.
                  type: object
                description: Named sets of values that differ between builds of a
                  product. They override `values`.
                type: object
              gates:
                description: Live objects that must be compliant, and Prometheus queries
                  that must pass, for a wave to start or to finish.
                items:
                  description: |-
                    Gate makes a wave wait for a Prometheus query, or for live objects. Without an expression, an ACM Policy must
                    report `Compliant` and any other object must be current. No match is not compliant.
                  properties:
                    apiVersion:
                      description: The objects' group and version, such as `ocs.openshift.io/v1`.
                      maxLength: 317
                      type: string
                      x-kubernetes-validations:
                      - message: must be a group and a version in lower case, such
                          as apps/v1, or v1 for the core group
                        rule: self.matches(r'^([a-z0-9][-a-z0-9.]*/)?[a-z][-a-z0-9]*$')
                    expression:
                      description: A CEL expression over `self`, the object, and `cluster`,
                        the cluster's facts.
                      maxLength: 4096
                      type: string
                    kind:
                      description: The objects' kind.
                      maxLength: 63
                      type: string
                      x-kubernetes-validations:
                      - message: must be a kind without its group, such as StorageCluster
                        rule: self.matches(r'^[A-Za-z][-A-Za-z0-9]*$')
                    name:
                      description: Only objects of this name.
                      maxLength: 253
                      type: string
                    namespace:
                      description: Only objects in this namespace. The default is
                        all namespaces.
                      maxLength: 63
                      type: string
                      x-kubernetes-validations:
                      - message: 'must be a namespace''s name: lower-case letters
                          and digits, with dashes only inside'
                        rule: self.matches(r'^[a-z0-9]([-a-z0-9]*[a-z0-9])?$')
                    query:
                      description: |-
                        A PromQL comparison that must be true for every series, such as `sum(rate(errors_total[5m])) < 1`. It is asked
                        of the Prometheus in the daemon's `--prometheus-url`. A gate has either this, or `apiVersion` and `kind`.
                      maxLength: 4096
                      minLength: 1
                      type: string
                    selector:
                      description: Only objects with these labels.
                      properties:
                        matchExpressions:
                          description: matchExpressions is a list of label selector
                            requirements. The requirements are ANDed.
                          items:
                            description: |-
                              A label selector requirement is a selector that contains values, a key, and an operator that
                              relates the key and values.
                            properties:
                              key:
                                description: key is the label key that the selector
                                  applies to.
                                type: string
                              operator:
                                description: |-
                                  operator represents a key's relationship to a set of values.
                                  Valid operators are In, NotIn, Exists and DoesNotExist.
                                type: string
                              values:
                                description: |-
                                  values is an array of string values. If the operator is In or NotIn,
                                  the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                  the values array must be empty. This array is replaced during a strategic
                                  merge patch.
                                items:
                                  type: string
                                type: array
                                x-kubernetes-list-type: atomic
                            required:
                            - key
                            - operator
                            type: object
                          type: array
                          x-kubernetes-list-type: atomic
                        matchLabels:
                          additionalProperties:
                            type: string
                          description: |-
                            matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                            map is equivalent to an element of matchExpressions, whose key field is "key", the
                            operator is "In", and the values array contains only "value". The requirements are ANDed.
                          type: object
                      type: object
                      x-kubernetes-map-type: atomic
                    wave:
                      description: The wave that waits.
                      format: int32
                      type: integer
                    when:
                      default: After
                      description: '`After` keeps the wave from counting as compliant.
                        `Before` keeps it from starting.'
                      enum:
                      - Before
                      - After
                      type: string
                  required:
                  - wave
                  type: object
                  x-kubernetes-validations:
                  - message: set either query, or apiVersion and kind
                    rule: has(self.query) || (has(self.apiVersion) && has(self.kind))
                  - message: a gate with a query takes only wave and when beside it
                    rule: '!has(self.query) || !(has(self.apiVersion) || has(self.kind)
                      || has(self.__namespace__) || has(self.name) || has(self.selector)
                      || has(self.expression))'
                maxItems: 200
                type: array
              lock:
                description: Written by `olmwave lock`. Only these bundles are approved,
                  and each member stops at the last of them that its version allows.
                items:
                  description: LockedOperator is the bundles that one operator may
                    run.
                  properties:
                    bundles:
                      description: The operator's route, oldest first. It begins with
                        what was installed when it was locked.
                      items:
                        description: LockedBundle is one release, by its name and
                          its content.
                        properties:
                          csv:
                            description: The name of the bundle's CSV.
                            maxLength: 253
                            minLength: 1
                            type: string
                          digest:
                            description: |-
                              The digest of the bundle's image, or `inline:` and a hash of its manifests if it has no image. Where the catalog names the
                              image only by a tag, it is `manifests:` and such a hash, or `tag:` and that tag if it was not pulled.
                              A bundle without a digest may be started from, but is never approved.
                            maxLength: 160
                            type: string
                          version:
                            description: The bundle's version.
                            maxLength: 128
                            minLength: 1
                            type: string
                        required:
                        - csv
                        - version
                        type: object
                      maxItems: 500
                      minItems: 1
                      type: array
                      x-kubernetes-list-type: atomic
                    namespace:
                      description: The namespace of the operator's Subscription.
                      maxLength: 63
                      type: string
                      x-kubernetes-validations:
                      - message: 'must be a namespace''s name: lower-case letters
                          and digits, with dashes only inside'
                        rule: self.matches(r'^[a-z0-9]([-a-z0-9]*[a-z0-9])?$')
                    package:
                      description: The package, as in the Subscription's `spec.name`.
                      maxLength: 180
                      type: string
                      x-kubernetes-validations:
                      - message: 'must be a package''s name: a letter or digit, then
                          letters, digits, dashes, underscores and dots'
                        rule: self.matches(r'^[A-Za-z0-9][-A-Za-z0-9_.]*$')
                  required:
                  - bundles
                  - namespace
                  - package
                  type: object
                maxItems: 4000
                type: array
                x-kubernetes-list-map-keys:
                - namespace
                - package
                x-kubernetes-list-type: map
              manifests:
                description: ConfigMaps of files whose objects are applied, or checked,
                  in their wave.
                items:
                  description: ManifestSource is a set of files.
                  properties:
                    configMap:
                      description: A ConfigMap in the daemon's namespace, with one
                        file per key.
                      maxLength: 253
                      type: string
                      x-kubernetes-validations:
                      - message: 'must be an object''s name: lower-case letters and
                          digits, with dashes and dots only inside'
                        rule: self.matches(r'^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$')
                    force:
                      description: Takes over fields that another manager owns, instead
                        of reporting a conflict.
                      type: boolean
                    mayDelete:
                      description: Lets a Policy's `mustnothave` delete objects of
                        these kinds, which take other things with them.
                      items:
                        description: ProtectedKind is a kind that is deleted only
                          where the rollout allows it.
                        enum:
                        - Namespace
                        - CustomResourceDefinition
                        - ClusterServiceVersion
                        type: string
                      type: array
                      x-kubernetes-list-type: set
                    values:
                      additionalProperties:
                        x-kubernetes-preserve-unknown-fields: true
                      description: Values for this source alone. They override the
                        rollout's.
                      type: object
                  required:
                  - configMap
                  type: object
                maxItems: 100
                type: array
                x-kubernetes-list-map-keys:
                - configMap
                x-kubernetes-list-type: map
              mode:
                default: Inform
                description: '`Inform` reports what would be done and changes nothing.
                  `Enforce` does it.'
                enum:
                - Inform
                - Enforce
                type: string
              operators:
                description: |-
                  The operators to manage. Their dependencies go with them and need no entry.
                  An operator may have several entries, each with a later wave and a higher version.
                items:
                  description: Operator is one member of a rollout.
                  properties:
                    channels:
                      description: Channels to pass through, in order. Every upgrade
                        in one is installed before the switch to the next.
                      items:
                        description: Channel is one step of a channel path.
                        properties:
                          name:
                            description: The channel's name in the catalog.
                            minLength: 1
                            type: string
                          when:
                            description: A CEL expression over `cluster`, the cluster's
                              facts. The channel is neither entered nor upgraded in
                              until it is true.
                            maxLength: 4096
                            type: string
                        required:
                        - name
                        type: object
                      maxItems: 50
                      type: array
                      x-kubernetes-list-map-keys:
                      - name
                      x-kubernetes-list-type: map
                    children:
                      description: Operators whose Subscription this one manages,
                        where no ownerReference says so. Its wave waits for them.
                      items:
                        description: Child is an operator whose Subscription another
                          one manages.
                        properties:
                          namespace:
                            description: The namespace of the child's Subscription.
                              The default is the parent's.
                            maxLength: 63
                            type: string
                          package:
                            description: The child's package.
                            maxLength: 180
                            minLength: 1
                            type: string
                          versions:
                            description: The parent's versions that have this child,
                              as a range such as `>=4.18`. The default is every version.
                            maxLength: 256
                            type: string
                        required:
                        - package
                        type: object
                      maxItems: 20
                      type: array
                    env:
                      description: Names of values to pass to the Subscription's `spec.config.env`
                        when the wave is due.
                      items:
                        maxLength: 63
                        type: string
                        x-kubernetes-validations:
                        - message: 'must be a variable''s name: letters, digits and
                            underscores, with no digit first'
                          rule: self >= 'A' && !self.matches(r'\W')
                      maxItems: 100
                      type: array
                      x-kubernetes-list-type: set
                    followers:
                      description: Packages in the same namespace whose channel is
                        switched with this operator's.
                      items:
                        type: string
                      maxItems: 100
                      type: array
                      x-kubernetes-list-type: set
                    namespace:
                      description: The namespace of the operator's Subscription.
                      maxLength: 63
                      type: string
                      x-kubernetes-validations:
                      - message: 'must be a namespace''s name: lower-case letters
                          and digits, with dashes only inside'
                        rule: self.matches(r'^[a-z0-9]([-a-z0-9]*[a-z0-9])?$')
                    package:
                      description: The package, as in the Subscription's `spec.name`.
                      maxLength: 180
                      type: string
                      x-kubernetes-validations:
                      - message: 'must be a package''s name: a letter or digit, then
                          letters, digits, dashes, underscores and dots'
                        rule: self.matches(r'^[A-Za-z0-9][-A-Za-z0-9_.]*$')
                    reinstallFrom:
                      description: The installed version that may be left for `version`
                        without an upgrade edge, back or forward. While any other
                        is installed, it does nothing.
                      maxLength: 128
                      type: string
                      x-kubernetes-validations:
                      - message: must be the full version that is to be left, such
                          as 4.17.3
                        rule: self.matches(r'^=?v?(\d{1,18}\.){2}\d{1,18}([-+][0-9A-Za-z.+-]+)?$')
                    version:
                      description: |-
                        `X.Y.Z`, `X.Y.x` or `latest`. It is never exceeded. `4.17.0` is met by any of its builds, such as
                        `4.17.0-98.stable`, but not by a prerelease such as `4.17.0-rc1`. A version with a suffix, or with `=` in front, means exactly that build.
                      maxLength: 128
                      type: string
                      x-kubernetes-validations:
                      - message: must be a full version (4.17.3), every patch of a
                          minor (4.17.x), one build (4.17.3-202501150000 or =4.17.3),
                          or latest
                        rule: self.matches(r'^(latest|v?(\d{1,18}\.){2}x|=?v?(\d{1,18}\.){2}\d{1,18}(-(0|[1-9]\d{0,18}|\d*[A-Za-z-][0-9A-Za-z-]*)(\.(0|[1-9]\d{0,18}|\d*[A-Za-z-][0-9A-Za-z-]*))*)?(\+[0-9A-Za-z-]+(\.[0-9A-Za-z-]+)*)?)$')
                    waitForChildren:
                      description: |-
                        How long this operator gets, after each version has started, to create or move its children.
                        The default is a minute if it has children or may create Subscriptions, and otherwise none.
                      maxLength: 32
                      type: string
                      x-kubernetes-validations:
                      - message: must be a duration in hours, minutes and seconds,
                          such as 90s, 1h30m or 48h
                        rule: self.matches(r'^([0-9]{1,5}(\.[0-9]+)?(h|m|s|ms)){1,4}$')
                    wave:
                      description: Lower waves go first. The default is the Subscription's
                        `ran.openshift.io/ztp-deploy-wave` annotation.
                      format: int32
                      type: integer
                    when:
                      description: A CEL expression over `cluster`, the cluster's
                        facts. The entry's wave waits until it is true, unless the
                        version is already met.
                      maxLength: 4096
                      type: string
                  required:
                  - namespace
                  - package
                  - version
                  type: object
                maxItems: 2000
                type: array
                x-kubernetes-list-type: atomic
              paused:
                description: |-
                  Stops approvals, channel switches, repairs and manifests. Upgrades that have started finish,
                  members stay on Manual approval, and dormant operators stay at zero.
                type: boolean
              repairs:
                description: Switches individual repairs on or off.
                properties:
                  disable:
                    description: Repairs never to make. This wins over `enable`.
                    items:
                      description: Repair names something that olmwave can put right.
                      enum:
                      - ReplacePlan
                      - ClearGeneratedBy
                      - RetryUnpack
                      - RetryPlan
                      - RecreateDeployment
                      - RelinkCSV
                      type: string
                    type: array
                    x-kubernetes-list-type: set
                  enable:
                    description: Repairs to add to the default ones, which are `ReplacePlan`,
                      `ClearGeneratedBy` and `RetryUnpack`.
                    items:
                      description: Repair names something that olmwave can put right.
                      enum:
                      - ReplacePlan
                      - ClearGeneratedBy
                      - RetryUnpack
                      - RetryPlan
                      - RecreateDeployment
                      - RelinkCSV
                      type: string
                    type: array
                    x-kubernetes-list-type: set
                type: object
              stallAfter:
                default: 15m
                description: How long an upgrade that may start can go without progress
                  before it is reported as stalled.
                maxLength: 32
                type: string
                x-kubernetes-validations:
                - message: must be a duration in hours, minutes and seconds, such
                    as 90s, 1h30m or 48h
                  rule: self.matches(r'^([0-9]{1,5}(\.[0-9]+)?(h|m|s|ms)){1,4}$')
              steering:
                default: Never
                description: |-
                  With `WhenNeeded`, olmwave has OLM make another plan if the first would pass
                  a version, or would also upgrade an operator that is to stay where it is.
                enum:
                - Never
                - WhenNeeded
                type: string
              values:
                additionalProperties:
                  x-kubernetes-preserve-unknown-fields: true
                description: Strings, numbers or booleans that fill `$name` and `${name}`
                  in manifests.
                type: object
              waivers:
                description: Preflight checks to skip, each for one CSV.
                items:
                  description: Waiver passes over one preflight check for one CSV.
                  properties:
                    check:
                      description: The check, as the finding's reason names it.
                      enum:
                      - PredecessorNotHealthy
                      - NotUpgradeable
                      - StoredVersionDropped
                      - SchemaIncompatible
                      - CRDRefused
                      - APINotServed
                      - KubeVersionTooLow
                      - InstallModeUnsupported
                      - SelectorChanged
                      - StatusSubresourceChanged
                      - BundleUnsupported
                      - BadRelease
                      - DataLoss
                      - RequirementBroken
                      - RolledBack
                      type: string
                    csv:
                      description: The name of the CSV that the plan would install.
                      minLength: 1
                      type: string
                    namespace:
                      description: Only in this namespace. The default is wherever
                        the CSV is installed.
                      type: string
                    reason:
                      description: Why the check is skipped.
                      type: string
                  required:
                  - check
                  - csv
                  type: object
                maxItems: 200
                type: array
              waves:
                description: The soak, timeout and concurrency of individual waves.
                items:
                  description: Wave sets the pace of one wave.
                  properties:
                    maxConcurrent:
                      description: How many of the wave's operators may be upgrading
                        at once. The default is all.
                      format: int32
                      minimum: 1
                      type: integer
                    onFailure:
                      description: |-
                        With `Rollback`, a member that this wave has upgraded goes back to its release before, if it is not healthy by the
                        timeout or fails during the soak. The default is `Stop`, which only holds the later waves.
                      enum:
                      - Stop
                      - Rollback
                      type: string
                    soak:
                      description: |-
                        How long the wave must stay compliant before the next one starts. The default is
                        the longest `ran.openshift.io/soak-seconds` annotation in the wave.
                      maxLength: 32
                      type: string
                      x-kubernetes-validations:
                      - message: must be a duration in hours, minutes and seconds,
                          such as 90s, 1h30m or 48h
                        rule: self.matches(r'^([0-9]{1,5}(\.[0-9]+)?(h|m|s|ms)){1,4}$')
                    timeout:
                      description: How long the wave may take before it is marked
                        overdue. It is never skipped.
                      maxLength: 32
                      type: string
                      x-kubernetes-validations:
                      - message: must be a duration in hours, minutes and seconds,
                          such as 90s, 1h30m or 48h
                        rule: self.matches(r'^([0-9]{1,5}(\.[0-9]+)?(h|m|s|ms)){1,4}$')
                    wave:
                      description: The wave's number.
                      format: int32
                      type: integer
                  required:
                  - wave
                  type: object
                maxItems: 200
                type: array
                x-kubernetes-list-map-keys:
                - wave
                x-kubernetes-list-type: map
              windows:
                description: When approvals, channel switches and manifests may go
                  ahead. Without windows, at any time.
                items:
                  description: Window is a recurring span of time in which changes
                    may start.
                  properties:
                    duration:
                      description: How long it stays open.
                      maxLength: 32
                      type: string
                      x-kubernetes-validations:
                      - message: must be a duration in hours, minutes and seconds,
                          such as 90s, 1h30m or 48h
                        rule: self.matches(r'^([0-9]{1,5}(\.[0-9]+)?(h|m|s|ms)){1,4}$')
                    schedule:
                      description: When the window opens, as five cron fields, such
                        as `0 2 * * SAT`.
                      maxLength: 256
                      minLength: 1
                      type: string
                    timeZone:
                      description: The schedule's IANA time zone, such as `Europe/Berlin`.
                        The default is UTC.
                      type: string
                  required:
                  - duration
                  - schedule
                  type: object
                maxItems: 50
                type: array
            type: object
          status:
            default:
              observedGeneration: 0
            description: |-
              A short account of where the rollout stands. The full report is the
              ConfigMap `olmwave-status-<name>` in the daemon's namespace.
            properties:
              adoptedFrom:
                description: The namespace selector under which operators and Policies
                  were adopted.
                type: string
              conditions:
                description: '`Ready`, `Reconciling` and `Stalled`, and on OpenShift
                  `ReadyForNextMinor`.'
                items:
                  description: Condition contains details for one aspect of the current
                    state of this API Resource.
                  properties:
                    lastTransitionTime:
                      description: |-
                        lastTransitionTime is the last time the condition transitioned from one status to another.
                        This should be when the underlying condition changed.  If that is not known, then using the time when the API field changed is acceptable.
                      format: date-time
                      type: string
                    message:
                      description: |-
                        message is a human readable message indicating details about the transition.
                        This may be an empty string.
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      description: |-
                        observedGeneration represents the .metadata.generation that the condition was set based upon.
                        For instance, if .metadata.generation is currently 12, but the .status.conditions[x].observedGeneration is 9, the condition is out of date
                        with respect to the current state of the instance.
                      format: int64
                      minimum: 0
                      type: integer
                    reason:
                      description: |-
                        reason contains a programmatic identifier indicating the reason for the condition's last transition.
                        Producers of specific condition types may define expected values and meanings for this field,
                        and whether the values are considered a guaranteed API.
                        The value should be a CamelCase string.
                        This field may not be empty.
                      maxLength: 1024
                      minLength: 1
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      type: string
                    status:
                      description: status of the condition, one of True, False, Unknown.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: type of condition in CamelCase or in foo.example.com/CamelCase.
                      maxLength: 316
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              currentWave:
                description: The earliest wave that is not complete. Absent when all
                  are.
                format: int32
                type: integer
              extensions:
                description: The extensions that are members. `olmwave forget --extension`
                  removes an entry.
                items:
                  description: SeenExtension is an extension that is a member.
                  properties:
                    failure:
                      description: How the last of them had failed, if `onFailure`
                        rolled it back.
                      type: string
                    fallback:
                      description: 'The version to go back to if the upgrade fails.
                        It is kept until a wave with `onFailure: Rollback` has finished.'
                      type: string
                    highest:
                      description: The highest version that was seen installed. No
                        lower one is chosen.
                      type: string
                    name:
                      description: The ClusterExtension's name.
                      type: string
                    namespace:
                      description: The namespace that it is installed in.
                      type: string
                    origin:
                      description: How it came to be in the rollout.
                      enum:
                      - Listed
                      - Adopted
                      - Manifest
                      - Dependency
                      - Child
                      type: string
                    package:
                      description: Its package.
                      type: string
                    reinstall:
                      description: Identifies the last reinstall that has lowered
                        the highest version.
                      type: string
                    rolledBack:
                      description: The CSVs that it was rolled back from. None is
                        approved again without a waiver.
                      items:
                        type: string
                      type: array
                      x-kubernetes-list-type: atomic
                    wave:
                      description: Its wave, which waits for it even if it disappears.
                      format: int32
                      type: integer
                  required:
                  - name
                  - origin
                  type: object
                type: array
                x-kubernetes-list-type: atomic
              finding:
                description: While the rollout is stalled, the finding that stops
                  it.
                properties:
                  reason:
                    description: The name of the finding.
                    type: string
                  remedy:
                    description: What to do about it.
                    type: string
                  subject:
                    description: The operator or object that is at fault.
                    type: string
                required:
                - reason
                - remedy
                - subject
                type: object
              observedGeneration:
                description: The generation of the spec that this status describes.
                format: int64
                type: integer
              operators:
                description: The members and their dependencies. `olmwave forget`
                  removes an entry.
                items:
                  description: SeenOperator is a member, or a dependency of one.
                  properties:
                    failure:
                      description: How the last of them had failed, if `onFailure`
                        rolled it back.
                      type: string
                    fallback:
                      description: 'The version to go back to if the upgrade fails.
                        It is kept until a wave with `onFailure: Rollback` has finished.'
                      type: string
                    follower:
                      description: Set once it has had a Subscription as a member's
                        follower. That member's wave waits for it likewise.
                      type: boolean
                    highest:
                      description: The highest version that was seen installed. No
                        lower one is approved.
                      type: string
                    installed:
                      description: The version that is installed.
                      type: string
                    installedFor:
                      description: The member for which OLM installed a dependency.
                        That stays its dependency after a later release has dropped
                        it.
                      type: string
                    namespace:
                      description: The operator's namespace.
                      type: string
                    origin:
                      description: How it came to be in the rollout.
                      enum:
                      - Listed
                      - Adopted
                      - Manifest
                      - Dependency
                      - Child
                      type: string
                    package:
                      description: The operator's package.
                      type: string
                    parent:
                      description: The package in the same namespace that owns its
                        Subscription. That one's wave waits for it even if the Subscription
                        disappears.
                      type: string
                    reinstall:
                      description: Identifies the last reinstall that has lowered
                        the highest version.
                      type: string
                    rolledBack:
                      description: The CSVs that it was rolled back from. None is
                        approved again without a waiver.
                      items:
                        type: string
                      type: array
                      x-kubernetes-list-type: atomic
                    target:
                      description: The version that the member is to reach.
                      type: string
                    wave:
                      description: The member's wave. That wave waits for it even
                        if its Subscription disappears.
                      format: int32
                      type: integer
                  required:
                  - namespace
                  - origin
                  - package
                  type: object
                type: array
                x-kubernetes-list-type: atomic
              passedGates:
                description: The waves that have passed their `Before` gates, and
                  have had nothing to do since.
                items:
                  format: int32
                  type: integer
                type: array
                x-kubernetes-list-type: set
              policies:
                description: The ACM Policies that were adopted as gates.
                items:
                  description: SeenPolicy is an adopted Policy.
                  properties:
                    name:
                      description: The Policy's name.
                      type: string
                    namespace:
                      description: The Policy's namespace.
                      type: string
                    wave:
                      description: The Policy's wave, which waits for it even if it
                        disappears.
                      format: int32
                      type: integer
                  required:
                  - name
                  - namespace
                  - wave
                  type: object
                type: array
                x-kubernetes-list-type: atomic
              progress:
                description: How far the members have come.
                properties:
                  compliant:
                    description: How many of them are compliant.
                    format: int32
                    type: integer
                  installed:
                    description: That member's installed version.
                    type: string
                  members:
                    description: How many members there are.
                    format: int32
                    type: integer
                  package:
                    description: The first member that is not compliant, or the only
                      one. Otherwise it is empty.
                    type: string
                  summary:
                    description: The two counts for `kubectl get`, such as `3/5`.
                    type: string
                  target:
                    description: The version that it is to reach.
                    type: string
                required:
                - compliant
                - installed
                - members
                - package
                - summary
                - target
                type: object
              revision:
                description: The value of the annotation `olmwave.io/revision` that
                  this status describes.
                type: string
              specDigest:
                description: With a revision, a digest of the spec that this status
                  describes. It shows a hub that the spec was edited.
                type: string
              superseded:
                description: The objects with a manifest in several waves that a later
                  wave has taken over.
                items:
                  description: SupersededObject is an object whose first manifest
                    is no longer the one in force.
                  properties:
                    object:
                      description: The object's kind and name.
                      type: string
                    wave:
                      description: The wave whose manifest is in force.
                      format: int32
                      type: integer
                  required:
                  - object
                  - wave
                  type: object
                type: array
                x-kubernetes-list-type: atomic
            type: object
        required:
        - metadata
        - spec
        type: object
        x-kubernetes-validations:
        - message: metadata.name must be at most 63 characters, since it is used as
            a label value
          rule: size(self.metadata.name) <= 63
    served: true
    storage: true
    subresources:
      status: {}
