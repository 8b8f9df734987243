# Worlds in which the daemon once broke a promise. The keys are those of World's JSON.
members that need each other exceed maxConcurrent together:
  operators:
  - {namespace: red, package: red0, upgrades: 1}
  - {namespace: red, package: red1, upgrades: 1, neededBy: red0, lockstep: true}
  rollouts: [{steering: true, waves: [{maxConcurrent: 1}]}]
first installs exceed maxConcurrent together:
  operators:
  - {namespace: red, package: red0, notInstalled: true}
  - {namespace: red, package: red1, notInstalled: true}
  rollouts: [{steering: true, waves: [{maxConcurrent: 1}]}]
a hold does not depend on which members have a slot:
  operators:
  - {namespace: red, package: red0, upgrades: 1}
  - {namespace: red, package: red1, upgrades: 1}
  - {namespace: red, package: red2, upgrades: 1, neededBy: red1, role: unmanaged}
  rollouts: [{steering: true, waves: [{maxConcurrent: 1}]}]
a follower that is a member finishes its channel before the switch:
  operators:
  - {namespace: red, package: red0, upgrades: 1, channels: true}
  - {namespace: red, package: red1, upgrades: 1, channels: true, leader: red0, notInstalled: true, startingCSV: true}
  rollouts: [{}]
a complete rollout with a window writes nothing:
  operators: [{namespace: red, package: red0}]
  rollouts: [{window: true}]
a dependency that is uninstalled is missed:
  operators:
  - {namespace: red, package: red0}
  - {namespace: red, package: red1, neededBy: red0, role: unmanaged}
  rollouts: [{}]
  faults: [{kind: reinstall, after: 60, target: 1, forGood: true}]
a hop that needs another member to pass its version is not steered to:
  operators:
  - {namespace: red, package: red0, upgrades: 1, version: 1.0.x}
  - {namespace: red, package: red1, upgrades: 1, neededBy: red0, lockstep: true}
  rollouts: [{steering: true}]
a hold outlives the plan that proposed its hop:
  operators:
  - {namespace: red, package: red0, upgrades: 3, notInstalled: true, version: 1.2.0}
  - {namespace: red, package: red1, upgrades: 3, neededBy: red0, lockstep: true}
  - {namespace: red, package: red2, upgrades: 1, role: unmanaged}
  rollouts: [{steering: true, waves: [{maxConcurrent: 1}]}]
members that are bound through a dependency share a slot:
  operators:
  - {namespace: red, package: red0}
  - {namespace: red, package: red1, upgrades: 1, neededBy: red0, role: unmanaged}
  - {namespace: red, package: red2, upgrades: 1, neededBy: red1, lockstep: true}
  rollouts: [{steering: true, waves: [{maxConcurrent: 1}]}]
a member that loses its wave keeps its slot:
  operators:
  - {namespace: green, package: green0, upgrades: 1, crashes: true, role: annotated}
  - {namespace: red, package: red0, upgrades: 2}
  rollouts: [{waves: [{maxConcurrent: 1}]}]
  faults: [{kind: dropWave, after: 63, forGood: true}]
a follower's first install shares a slot with another:
  operators:
  - {namespace: red, package: red0, upgrades: 1, channels: true}
  - {namespace: red, package: red1, notInstalled: true}
  - {namespace: red, package: red2, upgrades: 1, channels: true, leader: red0, notInstalled: true, role: unmanaged}
  rollouts: [{steering: true, waves: [{maxConcurrent: 1}]}]
a member whose hold fails gives up its slot:
  operators:
  - {namespace: red, package: red0, upgrades: 1}
  - {namespace: red, package: red1, upgrades: 1, neededBy: red0, lockstep: true, notInstalled: true, role: unmanaged}
  - {namespace: red, package: red2, upgrades: 1, neededBy: red1, lockstep: true}
  rollouts: [{steering: true, waves: [{maxConcurrent: 1}]}]
a hold goes when its plan's CSV is deleted unclaimed:
  operators:
  - {namespace: red, package: red0, upgrades: 1}
  - {namespace: red, package: red1, upgrades: 1, role: unmanaged}
  rollouts: [{steering: true}]
  faults: [{kind: deleteCSVOnArrival}]
an operator wakes though an older rollout has taken its namespace:
  operators:
  - {namespace: red, package: red0}
  - {namespace: red, package: red1, rollout: 1, dormancy: unless}
  rollouts: [{}, {}]
  faults:
  - {kind: inform, seconds: 20}
  - {kind: createProvider, after: 200, forGood: true}
a follower that is reset while the rollout is paused stays, and is missed:
  operators:
  - {namespace: red, package: red0, upgrades: 1, channels: true}
  - {namespace: red, package: red1, upgrades: 1, channels: true, leader: red0, role: unmanaged}
  rollouts: [{}]
  faults: [{kind: pause, after: 400, forGood: true}, {kind: resetChannel, after: 20}]
the catalog skips past the version just before the approval:
  operators:
  - {namespace: red, package: red0, upgrades: 1, skips: true, version: 1.1.0}
  - {namespace: red, package: red1, role: unmanaged}
  rollouts: [{}]
  faults: [{kind: publish, after: 18}]
followers that need each other finish their channel before the switch:
  operators:
  - {namespace: red, package: red0, upgrades: 4, channels: true}
  - {namespace: red, package: red1, upgrades: 4, channels: true, leader: red0}
  - {namespace: red, package: red2, upgrades: 4, channels: true, leader: red0, neededBy: red1, lockstep: true}
  rollouts: [{steering: true, waves: [{maxConcurrent: 1}]}]
with PackageManifests alone, a dependency's hop needs a member of a later wave:
  operators:
  - {namespace: red, package: red0}
  - {namespace: red, package: red1, upgrades: 1, neededBy: red0, role: unmanaged}
  - {namespace: red, package: red2, upgrades: 1, neededBy: red1, lockstep: true, wave: 1}
  rollouts: [{steering: true}]
  hosted: true
a follower is bound to another member, and there is one slot:
  schedule: 53339
  operators:
  - {namespace: red, package: red0, upgrades: 3, channels: true, role: annotated}
  - {namespace: red, package: red1, upgrades: 2, skips: true, crashes: true, role: adopted, version: 1.1.x}
  - {namespace: red, package: red2, upgrades: 3, channels: true, neededBy: red1, lockstep: true, leader: red0, role: unmanaged, version: 1.1.x}
  rollouts:
  - {steering: true, relinkCSV: true, waves: [{maxConcurrent: 1}, {soak: true, maxConcurrent: 1}, {gate: After}]}
  faults:
  - {kind: reinstall, after: 63, target: 3, seconds: 3}
  - {kind: closeGate, after: 28, target: 4, forGood: true}
  - {kind: loseAnswer, after: 45, target: 1, seconds: 90}
a member keeps its slot when its Subscription is deleted in the middle of an upgrade:
  schedule: 49122
  operators:
  - {namespace: red, package: red0, upgrades: 4, wave: 1, version: 1.2.1}
  - {namespace: green, package: green0, upgrades: 3, role: adopted, wave: 1}
  - {namespace: blue, package: blue0, upgrades: 1, badRelease: true, noChannel: true, role: adopted, wave: 1, version: 9.9.9}
  rollouts:
  - {steering: true, relinkCSV: true, waves: [{}, {maxConcurrent: 1}, {maxConcurrent: 1}]}
  faults:
  - {kind: refuseWrite, after: 46, target: 7, seconds: 1}
  - {kind: deletePlans, after: 41, target: 4, seconds: 1200}
  - {kind: staleReplica, after: 21, target: 5, seconds: 1}
  - {kind: lagSubscriptions, target: 4}
  - {kind: deleteSubscription, after: 23, target: 2, seconds: 3}
  - {kind: publish, after: 42, target: 5, seconds: 1200}
a locked follower is not asked for what only its leader's next channel has:
  operators:
  - {namespace: red, package: red0, upgrades: 3, channels: true, wave: 1}
  - {namespace: red, package: red1, upgrades: 3, channels: true, leader: red0}
  - {namespace: green, package: green0, upgrades: 4, channels: true, role: manifest, wave: 1}
  - {namespace: green, package: green1, upgrades: 4, channels: true, neededBy: green0, leader: green0, role: adopted, wave: 1}
  rollouts: [{steering: true, locked: true}]
an entry that waits for the platform is not compliant while it has a patch to take:
  operators: [{namespace: red, package: red0, upgrades: 2, version: 1.1.x, via: 1.1.0, awaitsPlatform: true}]
  rollouts: [{}]
a leader whose Subscription is made anew does not take its followers past a channel that they need:
  schedule: 55917
  operators:
  - {namespace: red, package: red0, upgrades: 4, skips: true, channels: true, role: manifest, wave: 2}
  - {namespace: red, package: red1, upgrades: 4, channels: true, leader: red0, role: unmanaged, wave: 2, version: 1.1.x}
  - {namespace: red, package: red2, upgrades: 4, channels: true, leader: red0, role: unmanaged, wave: 1, version: 1.1.0}
  rollouts:
  - {steering: true, locked: true, relinkCSV: true, waves: [{}, {maxConcurrent: 2, configMap: true}, {maxConcurrent: 2}]}
  faults:
  - {kind: publishOnOffer, after: 43, target: 7, seconds: 1200, forGood: true}
  - {kind: createProvider, after: 16, target: 5, seconds: 3}
  - {kind: resetChannel, after: 55, seconds: 1, forGood: true}
  - {kind: lagCSVs, after: 13, target: 3, seconds: 20}
  - {kind: republish, after: 53, target: 2}
  - {kind: upgradePlatform, after: 55, target: 7, seconds: 1, forGood: true}
  - {kind: deleteSubscription, after: 37, target: 3, seconds: 1}
a receipt goes with its plan while the daemon is down:
  schedule: 12189
  operators:
  - {namespace: red, package: red0, upgrades: 2, wave: 2, version: 1.1.0}
  rollouts:
  - {steering: true, waves: [{}, {configMap: true}, {}]}
  - {steering: true, waves: [{}, {gate: After}, {}]}
  faults:
  - {kind: approveByHand, after: 50}
  - {kind: crash, after: 4}
  - {kind: reinstall, after: 45}
a rollout keeps its namespace while its manifests are missing:
  operators:
  - {namespace: red, package: red0, upgrades: 1, role: manifest, wave: 1, version: 1.0.1}
  - {namespace: red, package: red1, upgrades: 1, rollout: 1}
  rollouts: [{}, {steering: true}]
  faults: [{kind: deleteSource, after: 60, seconds: 20}]
a CSV that was deleted is installed afresh by a plan that replaces it:
  operators: [{namespace: red, package: red0}]
  rollouts: [{}]
  faults: [{kind: deleteCSV, after: 40}, {kind: publish, after: 20}]
a dependency that is gone with its Subscription is named:
  operators:
  - {namespace: red, package: red0}
  - {namespace: red, package: red1, neededBy: red0, role: unmanaged}
  rollouts: [{}]
  faults: [{kind: reinstall, after: 40, target: 1, forGood: true}]
a new dependency whose CSV is deleted as it comes is named:
  operators:
  - {namespace: red, package: red0, upgrades: 1}
  - {namespace: red, package: red1, neededBy: red0, notInstalled: true, role: unmanaged}
  rollouts: [{}]
  faults: [{kind: deleteCSVOnArrival, target: 1}]
a new dependency that has only a bad release is named, and not steered for:
  operators:
  - {namespace: red, package: red0, upgrades: 1}
  - {namespace: red, package: red1, upgrades: 1, badRelease: true, neededBy: red0, lockstep: true, notInstalled: true, role: unmanaged}
  rollouts: [{steering: true}]
without the catalog's edges, latest still stops below a bad release:
  hosted: true
  operators: [{namespace: red, package: red0, upgrades: 2, badRelease: true}]
  rollouts: [{steering: true}]
the remedy for a wave conflict keeps an operator's entries in order:
  operators:
  - {namespace: red, package: red0, upgrades: 1}
  - {namespace: red, package: red1, upgrades: 1, neededBy: red0, lockstep: true, via: 1.0.1}
  rollouts: [{steering: true}]
a locked Subscription that starts below its route is told so:
  operators: [{namespace: red, package: red0, upgrades: 2, startingCSV: true, version: 1.1.1}]
  rollouts: [{steering: true, locked: true}]
  faults: [{kind: reinstall, after: 55, seconds: 1}]
a member goes on once the other controller gives up:
  operators: [{namespace: red, package: red0, dormancy: always}]
  rollouts: [{}]
  faults: [{kind: rival, forGood: true}]
a parent waits for a child that it moves late:
  schedule: 2
  operators:
  - {namespace: red, package: red0, upgrades: 2, skips: true, channels: true, version: 1.1.0}
  - {namespace: red, package: red1, upgrades: 2, skips: true, channels: true, parent: red0, role: unmanaged}
  - {namespace: green, package: green0, upgrades: 1, wave: 1}
  rollouts: [{steering: true}]
a child that vanishes holds its parent's wave:
  operators:
  - {namespace: red, package: red0, channels: true, version: 1.0.1}
  - {namespace: red, package: red1, skips: true, channels: true, parent: red0, role: unmanaged}
  rollouts: [{}]
  faults: [{kind: deleteSubscription, after: 60, target: 1, forGood: true}]
a release candidate does not meet its release:
  operators: [{namespace: red, package: red0, upgrades: 1, candidate: true, version: 1.1.1}]
  rollouts: [{}]
a locked release that is published again is not approved:
  operators: [{namespace: red, package: red0, upgrades: 1}]
  rollouts: [{locked: true}]
  faults: [{kind: republish, forGood: true}]
a dependency's release that came after the lock is not approved:
  operators:
  - {namespace: red, package: red0, upgrades: 1}
  - {namespace: red, package: red1, neededBy: red0, role: unmanaged}
  rollouts: [{locked: true}]
  faults: [{kind: publish, target: 1}]
a dependency that starts again below where it was is named:
  operators:
  - {namespace: red, package: red0, upgrades: 1, wave: 1}
  - {namespace: red, package: red1, upgrades: 1, neededBy: red0, lockstep: true, startingCSV: true, role: unmanaged}
  rollouts: [{}]
  faults: [{kind: pause, seconds: 90}, {kind: reinstall, after: 40, target: 1, seconds: 1}]
an adopted member that is deleted holds its wave:
  operators: [{namespace: red, package: red0, role: adopted}]
  rollouts: [{}]
  faults: [{kind: deleteSubscription, after: 40, forGood: true}]
an operator runs while its rule has a mistyped kind:
  operators: [{namespace: red, package: red0, upgrades: 1, dormancy: mistyped}]
  faults: [{kind: unready, seconds: 1200}]
  rollouts: [{}]
a plan that OLM is about to replace leaves no CSV unclaimed:
  operators:
  - {namespace: red, package: red0, upgrades: 1, skips: true}
  - {namespace: red, package: red1, role: unmanaged}
  rollouts: [{}]
  faults: [{kind: publish, after: 26}]
  schedule: 2
a member that cannot move keeps no other from the slot:
  operators:
  - {namespace: red, package: red0, version: 9.9.9}
  - {namespace: red, package: red1, upgrades: 1, neededBy: red0, role: unmanaged}
  - {namespace: red, package: red2, upgrades: 1}
  rollouts: [{steering: true, waves: [{maxConcurrent: 1}]}]
a plan from before the fix was published does not show that nothing skips a bad release:
  hosted: true
  operators: [{namespace: red, package: red0, upgrades: 1, skips: true, badRelease: true}]
  rollouts: [{}]
  faults: [{kind: publish, after: 200}]
a dependency starts off its locked route:
  schedule: 952
  operators:
  - {namespace: red, package: red0, upgrades: 3, notInstalled: true}
  - {namespace: red, package: red1, upgrades: 4, neededBy: red0, startingCSV: true, role: unmanaged}
  rollouts: [{steering: true, locked: true}]
  faults: [{kind: reinstall, after: 16, target: 5, seconds: 3}]
a hop needs a later wave's first install, which no hold keeps out:
  schedule: 37107
  operators:
  - {namespace: green, package: green0, upgrades: 1}
  - {namespace: green, package: green1, upgrades: 1, neededBy: green0, notInstalled: true, role: manifest, wave: 1, version: 1.0.7}
  rollouts: [{}]
a hop needs a later wave's dependency to move:
  schedule: 3887
  operators:
  - {namespace: red, package: red0, upgrades: 1, wave: 2}
  - {namespace: red, package: red1, neededBy: red0, lockstep: true, role: unmanaged}
  - {namespace: red, package: red2, neededBy: red1, lockstep: true}
  rollouts: [{}]
a dependency is uninstalled while a plan has it:
  unattended: true
  schedule: 56956
  operators:
  - {namespace: red, package: red0}
  - {namespace: red, package: red1, role: unmanaged}
  - {namespace: red, package: red2}
  - {namespace: green, package: green0, upgrades: 1, badRelease: true}
  - {namespace: green, package: green1}
  - {namespace: green, package: green2, upgrades: 1, neededBy: green0, lockstep: true, role: unmanaged}
  rollouts: [{steering: true}]
  faults: [{kind: reinstall, after: 42, target: 5, seconds: 1, forGood: true}]
a later wave's deleted CSV keeps OLM from planning:
  schedule: 48846
  operators:
  - {namespace: green, package: green0, channels: true, wave: 1}
  - {namespace: green, package: green1, neededBy: green0, lockstep: true, version: 1.1.1}
  rollouts: [{}]
  faults: [{kind: deleteCSV, after: 7, target: 4, seconds: 3}]
an operator with two entries is installed afresh at the second:
  schedule: 57400
  operators: [{namespace: red, package: red0, upgrades: 1, wave: 1, via: 1.0.1}, {namespace: red, package: red1}]
  rollouts: [{}]
  faults: [{kind: deleteCSVOnArrival, after: 15, seconds: 90}]
  hosted: true
a first install waits for a catalog that cannot be read:
  schedule: 3104
  operators:
  - {namespace: blue, package: blue0, upgrades: 1, channels: true, notInstalled: true, version: 1.1.x}
  - {namespace: blue, package: blue1, upgrades: 2}
  rollouts: [{}]
  faults: [{kind: catalogDown, after: 23, target: 2, seconds: 1200, forGood: true}]
a startingCSV is below what another operator needs:
  schedule: 1756
  operators:
  - {namespace: red, package: red0, upgrades: 1}
  - {namespace: red, package: red1, upgrades: 1, neededBy: red0, lockstep: true, startingCSV: true, role: unmanaged}
  rollouts: [{}]
  faults:
  - {kind: deleteSubscription, after: 44, target: 1, seconds: 1}
  - {kind: deleteCSV, after: 50, target: 7, seconds: 1200}
  - {kind: deleteSubscription, after: 22, target: 7, seconds: 1200}
  hosted: true
an operator without a channel is in another's plan:
  schedule: 13994
  operators:
  - {namespace: red, package: red0, upgrades: 4, channels: true, noChannel: true, version: 1.2.x, awaitsPlatform: true}
  - {namespace: red, package: red1, upgrades: 4, neededBy: red0, lockstep: true}
  - {namespace: red, package: red2, upgrades: 4, channels: true, leader: red0, notInstalled: true}
  rollouts: [{}]
the fix for a bad release is at the version of a later entry:
  schedule: 46981
  operators: [{namespace: red, package: red0, skips: true, badRelease: true, listedLate: true, version: 1.1.1, via: 1.1.0}]
  rollouts: [{}]
a leader waits for a follower that waits for a slot:
  schedule: 44448
  operators:
  - {namespace: red, package: red0, upgrades: 3, channels: true, wave: 2, awaitsPlatform: true}
  - {namespace: red, package: red1, upgrades: 3, channels: true, leader: red0, notInstalled: true, wave: 2}
  - {namespace: green, package: green0, upgrades: 1, wave: 2}
  - {namespace: green, package: green1}
  rollouts: [{waves: [{maxConcurrent: 2}, {soak: true, amongOperators: true}, {maxConcurrent: 1, amongOperators: true}]}]
  faults: [{kind: deleteCSVOnArrival, after: 45, target: 6, seconds: 1200}]
a hold must not allow a release candidate that leads nowhere:
  schedule: 60350
  operators: [{namespace: green, package: green0, upgrades: 1, skips: true, candidate: true, version: 1.1.x}]
  rollouts: [{}, {}]
  hosted: true
a plan needs steering while its catalog cannot be read:
  schedule: 8673
  operators:
  - {namespace: green, package: green0, upgrades: 1, channels: true}
  - {namespace: green, package: green1, upgrades: 1, channels: true, badRelease: true, leader: green0, wave: 2}
  rollouts: [{steering: true}]
  faults: [{kind: catalogDown, after: 63, target: 6, forGood: true}]
  hosted: true
a pending first install rules out another's hop:
  schedule: 22083
  operators:
  - {namespace: green, package: green0, version: 1.1.1}
  - {namespace: green, package: green2, channels: true, neededBy: green0, lockstep: true, leader: green0, notInstalled: true, wave: 1, version: 1.1.0}
  extensions: [{namespace: extension0, package: extension0, upgrades: 1, badRelease: true, version: 1.1.x}]
  rollouts: [{}]
an operator without a channel starts afresh in a later one:
  schedule: 33753
  operators:
  - {namespace: red, package: red0, upgrades: 1, channels: true, noChannel: true, role: annotated, rollout: 1, awaitsPlatform: true}
  - {namespace: green, package: green0, role: adopted}
  extensions:
  - {namespace: extension0, package: extension0, upgrades: 1, skips: true, rollout: 1, wave: 2, version: 1.1.x, range: ">=1.0.0"}
  rollouts: [{}, {}]
  faults: [{kind: deleteCSVOnArrival, after: 5}]
a parent is installed afresh while its child's channel goes further:
  schedule: 21201
  operators:
  - {namespace: red, package: red0, upgrades: 1, channels: true, version: 1.1.0}
  - {namespace: red, package: red1, upgrades: 1, channels: true, parent: red0, role: unmanaged}
  rollouts: [{}]
  faults:
  - {kind: resetChannel, after: 53, target: 6}
  - {kind: lagCSVs, after: 32, target: 2, seconds: 1}
  - {kind: staleReplica, after: 7, target: 1}
  - {kind: deleteCSV, after: 44, target: 4, seconds: 1}
a plan for a bad release is older than the channel's head:
  schedule: 29596
  operators: [{namespace: red, package: red0, upgrades: 3, badRelease: true}, {namespace: red, package: red1}]
  rollouts: [{}]
  faults: [{kind: publishOnOffer, after: 44, seconds: 1200}]
  hosted: true
a hold keeps a neighbour below the bad release that it is offered:
  schedule: 27817
  operators:
  - {namespace: green, package: green0, wave: 2}
  - {namespace: green, package: green1, badRelease: true, version: 1.1.0}
  rollouts: [{steering: true}]
  hosted: true
a first install and the operator that pins it share one slot:
  schedule: 22911
  operators:
  - {namespace: red, package: red0, upgrades: 1, skips: true}
  - {namespace: red, package: red1, upgrades: 1, neededBy: red0, lockstep: true, version: 9.9.9}
  - {namespace: red, package: red2, channels: true, role: unmanaged}
  rollouts:
  - {steering: true, waves: [{maxConcurrent: 1, gate: Before}, {maxConcurrent: 2, gate: After, amongOperators: true}, {soak: true, amongOperators: true}]}
  - {}
  faults: [{kind: reinstall, after: 37, target: 1, seconds: 3}]
a fix is published in the second of the plan for a bad release:
  schedule: 26190
  operators:
  - {namespace: red, package: red0, upgrades: 1, skips: true, badRelease: true, role: adopted, wave: 2}
  - {namespace: red, package: red1, upgrades: 1, role: unmanaged}
  - {namespace: red, package: red2, upgrades: 1, role: unmanaged}
  extensions: [{namespace: extension0, package: extension0, upgrades: 3, wave: 2, range: ">=1.0.0"}]
  rollouts: [{}]
  faults: [{kind: publish, after: 34, target: 3, seconds: 1}]
  hosted: true
a policy drifts while a member of its wave is stuck:
  schedule: 19720
  operators: [{namespace: red, package: red0, upgrades: 1, channels: true, wave: 2}]
  rollouts: [{pool: removed}]
  faults:
  - {kind: deleteCSVOnArrival, after: 44, target: 2, seconds: 1}
  - {kind: deleteManifest, after: 45, target: 3, seconds: 90}
  - {kind: deleteManifest, after: 4, target: 7, seconds: 20, forGood: true}
  - {kind: deleteManifest, after: 16, target: 7}
a hold keeps a neighbour that does not run where it is:
  schedule: 46262
  operators:
  - {namespace: red, package: red0, upgrades: 1, channels: true, dormancy: unless}
  - {namespace: red, package: red1, upgrades: 1, channels: true, parent: red0, role: unmanaged}
  - {namespace: green, package: green0, upgrades: 2, wave: 2}
  - {namespace: green, package: green1, upgrades: 2, automatic: true, wave: 2}
  - {namespace: green, package: green2, upgrades: 2, role: unmanaged}
  rollouts: [{steering: true, window: true}]
  faults: [{kind: unready, after: 56, target: 3, seconds: 90, forGood: true}]
a follower's last hop shares a plan with a later wave's:
  schedule: 27746
  operators:
  - {namespace: blue, package: blue0, upgrades: 3, channels: true}
  - {namespace: blue, package: blue1, upgrades: 1, channels: true, leader: blue0, role: unmanaged}
  - {namespace: blue, package: blue2, wave: 1}
  rollouts: [{}]
a rollout is created again while the watch still shows a deleted Subscription:
  schedule: 43319
  operators:
  - {namespace: red, package: red0, upgrades: 3}
  - {namespace: red, package: red1, neededBy: red0, role: unmanaged}
  - {namespace: red, package: red2, parent: red0, role: unmanaged}
  - {namespace: green, package: green0}
  - {namespace: blue, package: blue0, role: annotated}
  rollouts: [{}]
  faults:
  - {kind: rival, after: 6, target: 2}
  - {kind: lagCSVs, after: 35, target: 4, seconds: 20}
  - {kind: lagSubscriptions, after: 43, target: 4, seconds: 90}
  - {kind: reinstall, after: 19, target: 4, seconds: 1, forGood: true}
  - {kind: deleteRollout, after: 59, target: 2}
a wave annotation comes back between a live check and its approval:
  schedule: 58396
  operators:
  - {namespace: red, package: red0, upgrades: 2, rollout: 1}
  - {namespace: red, package: red1, upgrades: 1, role: manifest, rollout: 1}
  - {namespace: red, package: red2, upgrades: 2, neededBy: red0, role: adopted, rollout: 1, dormancy: unless}
  rollouts: [{}, {steering: true, waves: [{maxConcurrent: 2}, {amongOperators: true}, {maxConcurrent: 1}]}]
  faults: [{kind: dropWave, after: 1, target: 2, seconds: 1}]
a catalog is down beside a release that crashes:
  schedule: 49159
  operators:
  - {namespace: red, package: red0, upgrades: 1}
  - {namespace: red, package: red1, upgrades: 1, crashes: true, wave: 2}
  rollouts: [{}]
  faults:
  - {kind: approveByHand, after: 18}
  - {kind: catalogDown, after: 29, seconds: 90, forGood: true}
a dormancy rule that cannot be decided delays a dependency's plan:
  schedule: 4763
  operators:
  - {namespace: red, package: red0}
  - {namespace: red, package: red1, upgrades: 1, neededBy: red0, role: unmanaged}
  - {namespace: red, package: red2, upgrades: 2, neededBy: red1, lockstep: true, role: unmanaged, dormancy: mistyped}
  rollouts: [{relinkCSV: true}]
  faults: [{kind: deleteSubscription, after: 6, target: 4, seconds: 90}]
a member's channels end before what another needs of it:
  schedule: 27845
  operators:
  - {namespace: blue, package: blue0, skips: true, channels: true, rollout: 1}
  - {namespace: blue, package: blue1, neededBy: blue0, lockstep: true, version: 1.2.x}
  extensions:
  - {namespace: extension0, package: extension0}
  rollouts: [{}, {}]
a deleted CSV hides an offer where no edges are known:
  schedule: 55473
  operators:
  - {namespace: red, package: red1, role: unmanaged}
  - {namespace: red, package: red2, upgrades: 2, neededBy: red1, lockstep: true}
  rollouts: [{}, {}]
  faults: [{kind: deleteCSV, after: 10, target: 4, seconds: 90}]
  hosted: true
a CSV is deleted just after it was relinked:
  schedule: 3003
  operators:
  - {namespace: red, package: red0, role: manifest, wave: 1}
  rollouts: [{relinkCSV: true, waves: [{maxConcurrent: 2, amongOperators: true}, {soak: true, amongOperators: true}, {amongOperators: true}]}]
  faults:
  - {kind: deleteSubscription, after: 51, seconds: 1200}
  - {kind: deleteCSV, after: 51, target: 7, seconds: 1}
the fix for a bad release is in a closed channel:
  schedule: 29469
  operators:
  - {namespace: red, package: red0, upgrades: 1, channels: true, badRelease: true, automatic: true, noChannel: true, awaitsPlatform: true}
  extensions:
  - {namespace: extension0, package: extension0}
  rollouts: [{}]
a first install needs another member's follower to move:
  schedule: 21054
  operators:
  - {namespace: red, package: red0, upgrades: 2, channels: true, wave: 1}
  - {namespace: red, package: red1, upgrades: 3, channels: true, leader: red0, role: unmanaged}
  - {namespace: red, package: red2, upgrades: 1, channels: true, neededBy: red1, lockstep: true, leader: red0, wave: 2}
  rollouts: [{steering: true, waves: [{maxConcurrent: 2, amongOperators: true}, {maxConcurrent: 1, amongOperators: true}, {}]}]
  faults: [{kind: reinstall, after: 8, target: 2, seconds: 1}]
a bad release is approved by hand, and the target is out of reach:
  schedule: 28202
  operators:
  - {namespace: red, package: red0}
  - {namespace: green, package: green0, dormancy: mistyped}
  - {namespace: blue, package: blue0, upgrades: 4, badRelease: true, version: 1.2.x}
  - {namespace: blue, package: blue1, upgrades: 1, neededBy: blue0, lockstep: true}
  rollouts: [{}]
  faults:
  - {kind: deleteManifest, after: 63, target: 6, seconds: 1200, forGood: true}
  - {kind: approveByHand, after: 5, target: 2, seconds: 1}
a gate closes while the windows are shut:
  schedule: 42260
  operators:
  - {namespace: red, package: red0, dormancy: mistyped}
  extensions:
  - {namespace: extension0, package: extension0}
  rollouts: [{waves: [{gate: After, amongOperators: true}, {soak: true, amongOperators: true}, {soak: true}]}]
  faults:
  - {kind: shutWindow, after: 22, target: 7, seconds: 1200, forGood: true}
  - {kind: closeGate, after: 51, target: 5, seconds: 1, forGood: true}
a CSV is deleted while a channel awaits the platform:
  schedule: 62918
  operators:
  - {namespace: red, package: red0, channels: true, startingCSV: true, version: 1.0.x, awaitsPlatform: true}
  rollouts: [{locked: true}]
  faults: [{kind: deleteCSV, after: 49, target: 4, seconds: 20}]
a member is moved to an earlier wave than its manifest:
  schedule: 41305
  operators:
  - {namespace: red, package: red0, upgrades: 2, wave: 1, version: 1.1.0}
  - {namespace: red, package: red1, role: manifest, wave: 2, expedited: true}
  extensions:
  - {namespace: extension0, package: extension0, range: ">=1.0.0"}
  rollouts: [{}]
  faults:
  - {kind: reinstall, after: 47, target: 1, seconds: 3}
  - {kind: deleteCSVOnArrival, after: 63, target: 1, seconds: 1, forGood: true}
the remedy for a downgrade keeps to the lock:
  schedule: 25060
  operators:
  - {namespace: red, package: red0, upgrades: 1, channels: true, badRelease: true, noChannel: true, startingCSV: true}
  rollouts: [{steering: true, locked: true}]
  faults:
  - {kind: publishOnOffer, after: 46, target: 5, seconds: 90}
  - {kind: deleteCSV, after: 55, target: 5, seconds: 3}
plans pile up while dormancy delays them:
  schedule: 24731
  operators:
  - {namespace: green, package: green0, notInstalled: true, wave: 2, dormancy: mistyped}
  - {namespace: green, package: green1, upgrades: 4, notInstalled: true, wave: 2, version: 1.2.0}
  - {namespace: green, package: green2, upgrades: 2, wave: 2}
  - {namespace: blue, package: blue0, upgrades: 4}
  rollouts: [{steering: true, waves: [{maxConcurrent: 1}, {maxConcurrent: 2, gate: After, amongOperators: true}, {soak: true, maxConcurrent: 1, amongOperators: true}]}, {}]
a locked dependency moves with a follower's later channel:
  schedule: 63971
  operators:
  - {namespace: red, package: red0, upgrades: 1, channels: true, via: 1.0.1}
  - {namespace: red, package: red1, upgrades: 1, channels: true, leader: red0, role: adopted}
  - {namespace: red, package: red2, upgrades: 2, neededBy: red1, lockstep: true, role: unmanaged}
  rollouts: [{steering: true, locked: true}, {}]
a follower that OLM installs in a later channel than its leader's stays there:
  schedule: 53606
  operators:
  - {namespace: red, package: red0, channels: true}
  - {namespace: red, package: red1, channels: true, neededBy: red0, leader: red0, notInstalled: true, role: unmanaged}
  - {namespace: red, package: red2, skips: true, neededBy: red1, lockstep: true, role: adopted}
  rollouts: [{}]
a dropped dependency stays its member's once a hold has untied it from its plan:
  schedule: 62844
  operators:
  - {namespace: blue, package: blue0, version: 1.2.x}
  - {namespace: blue, package: blue1, neededBy: blue0, lockstep: true, dropped: true, notInstalled: true, role: unmanaged}
  - {namespace: blue, package: blue2, wave: 2}
  rollouts: [{steering: true, waves: [{gate: Before}, {maxConcurrent: 2}, {maxConcurrent: 1, gate: Before, amongOperators: true}], pool: policies}]
a generated Subscription whose plan went with another Subscription is named:
  schedule: 16360
  operators:
  - {namespace: red, package: red0, upgrades: 1, notInstalled: true, via: 1.0.1}
  - {namespace: red, package: red1, neededBy: red0, notInstalled: true, role: unmanaged}
  extensions:
  - {namespace: extension1, package: extension1, upgrades: 3, range: ">=1.0.0"}
  - {namespace: extension2, package: extension2, upgrades: 2, skips: true, expedited: true, range: "<1.2.0"}
  rollouts: [{steering: true, waves: [{maxConcurrent: 2, amongOperators: true}, {gate: After}, {maxConcurrent: 2, configMap: true, amongOperators: true}]}]
  faults:
  - {kind: upgradePlatform, after: 57, target: 2, seconds: 1200}
  - {kind: pause, after: 43, target: 4, seconds: 3}
  - {kind: deleteSubscription, after: 55, target: 5}
  - {kind: resetChannel, after: 46, target: 1, seconds: 90}
  - {kind: resetChannel, after: 52, target: 7, seconds: 20}
  - {kind: dropWave, after: 14, target: 7, seconds: 20}
  - {kind: reinstall, after: 1, seconds: 1}
a target that needs another member's bad release names that release:
  schedule: 47880
  operators:
  - {namespace: blue, package: blue0, upgrades: 3, channels: true, version: 1.2.x}
  - {namespace: blue, package: blue1, badRelease: true, neededBy: blue0, lockstep: true}
  rollouts: [{}]
a member on no channel waits for a window to be given one:
  schedule: 33577
  operators:
  - {namespace: red, package: red0, channels: true, noChannel: true, wave: 2, awaitsPlatform: true}
  rollouts: [{waves: [{maxConcurrent: 1}, {soak: true, maxConcurrent: 1, configMap: true}, {maxConcurrent: 2, gate: After}]}]
  faults: [{kind: shutWindow, after: 63, target: 1, seconds: 3, forGood: true}]
a dependency's locked hop that comes with a later wave is not waited for:
  schedule: 22264
  operators:
  - {namespace: red, package: red0}
  - {namespace: red, package: red1, upgrades: 4, neededBy: red0, role: unmanaged}
  - {namespace: red, package: red2, upgrades: 3, neededBy: red1, lockstep: true, wave: 2}
  rollouts: [{steering: true, locked: true}]
a dependency's locked hop is waited for when another dependency has a newer release:
  schedule: 57877
  operators:
  - {namespace: red, package: red0, upgrades: 2, skips: true}
  - {namespace: red, package: red1, upgrades: 3, neededBy: red0, role: unmanaged}
  - {namespace: red, package: red2, skips: true, neededBy: red0, role: unmanaged}
  - {namespace: green, package: green0, upgrades: 2, wave: 2, dormancy: unless}
  rollouts: [{locked: true}]
  faults: [{kind: publish, after: 34, target: 2, seconds: 3}]
a target whose dependency needs what no catalog has:
  schedule: 5099
  operators:
  - {namespace: green, package: green0, upgrades: 4, version: 1.2.x}
  - {namespace: green, package: green1, upgrades: 4, skips: true, neededBy: green0, lockstep: true, role: unmanaged}
  - {namespace: green, package: green2, upgrades: 2, neededBy: green1, lockstep: true, role: unmanaged}
  extensions:
  - {namespace: extension0, package: extension0}
  rollouts: [{}]
a first entry's follower needs a later wave, and no catalog says so:
  schedule: 61461
  operators:
  - {namespace: red, package: red0, channels: true, via: 1.1.0}
  - {namespace: red, package: red1, skips: true, channels: true, leader: red0, role: unmanaged}
  - {namespace: red, package: red2, neededBy: red1, lockstep: true, wave: 1}
  rollouts: [{}]
  hosted: true
a first install needs what lies beyond a bad release:
  schedule: 32689
  operators:
  - {namespace: blue, package: blue0, channels: true, notInstalled: true, wave: 2, version: 1.1.0}
  - {namespace: blue, package: blue1, badRelease: true, neededBy: blue0, lockstep: true}
  rollouts: [{}]
a follower and a member move together under maxConcurrent, and no catalog says so:
  schedule: 49739
  operators:
  - {namespace: red, package: red0, channels: true}
  - {namespace: red, package: red1, skips: true, channels: true, leader: red0, role: unmanaged}
  - {namespace: red, package: red2, neededBy: red1, lockstep: true, version: 1.2.0}
  rollouts: [{steering: true, waves: [{maxConcurrent: 1, gate: Before, amongOperators: true}, {configMap: true, amongOperators: true}, {amongOperators: true}]}]
  hosted: true
a target needs less of another operator than is installed:
  schedule: 40221
  operators:
  - {namespace: green, package: green0, notInstalled: true, startingCSV: true, version: 1.2.0}
  - {namespace: green, package: green1, neededBy: green0, lockstep: true, notInstalled: true}
  - {namespace: green, package: green2}
  rollouts: [{}, {}]
a leader holds its slot while its follower does not run:
  schedule: 51396
  operators:
  - {namespace: green, package: green0, upgrades: 4, skips: true, channels: true, rollout: 1, wave: 1}
  - {namespace: green, package: green1, upgrades: 4, channels: true, badRelease: true, listedLate: true, leader: green0, rollout: 1, wave: 1}
  - {namespace: blue, package: blue0, upgrades: 3, rollout: 1, wave: 2}
  - {namespace: blue, package: blue1, upgrades: 3, rollout: 1, wave: 1}
  rollouts: [{}, {waves: [{maxConcurrent: 1, configMap: true}, {soak: true, maxConcurrent: 2, gate: Before, amongOperators: true}, {configMap: true}]}]
a first entry is held by a dependency that was published again:
  schedule: 40868
  operators:
  - {namespace: red, package: red0, upgrades: 3, notInstalled: true, via: 1.1.1}
  - {namespace: red, package: red1, upgrades: 2, neededBy: red0, role: unmanaged}
  - {namespace: green, package: green0}
  - {namespace: green, package: green1}
  rollouts: [{steering: true, locked: true}]
  faults:
  - {kind: staleReplica, after: 26, seconds: 90}
  - {kind: republish, after: 44, target: 5, seconds: 1200, forGood: true}
a first install that only a refused hop needs is a bystander:
  schedule: 48487
  operators:
  - {namespace: red, package: red0, upgrades: 2, channels: true}
  - {namespace: red, package: red1, upgrades: 2, channels: true, leader: red0, version: 1.0.1}
  - {namespace: red, package: red2, neededBy: red1, notInstalled: true, rollout: 1}
  extensions:
  - {namespace: extension0, package: extension0}
  rollouts: [{steering: true}, {}]
a locked follower is installed again during its leader's first entry:
  schedule: 63790
  operators:
  - {namespace: red, package: red0, upgrades: 4, skips: true, channels: true, via: 1.1.1}
  - {namespace: red, package: red1, neededBy: red0, dropped: true, notInstalled: true, role: unmanaged}
  - {namespace: red, package: red2, upgrades: 4, channels: true, leader: red0}
  rollouts: [{steering: true, locked: true}]
  faults:
  - {kind: loseAnswer, after: 30, target: 7, seconds: 1}
  - {kind: reinstall, after: 26, target: 2, seconds: 20}
a member that vanishes outside a window is an error:
  schedule: 5600
  operators:
  - {namespace: red, package: red0, upgrades: 3, role: adopted}
  - {namespace: green, package: green0, upgrades: 3, role: manifest, wave: 2}
  rollouts: [{}]
  faults:
  - {kind: deleteSubscription, after: 55, seconds: 20, forGood: true}
  - {kind: shutWindow, after: 50, target: 6, seconds: 1200, forGood: true}
an uninstalled dependency still pins what it needs:
  schedule: 9415
  operators:
  - {namespace: red, package: red0, channels: true, rollout: 1}
  - {namespace: red, package: red1, neededBy: red0, lockstep: true, rollout: 1}
  - {namespace: red, package: red2, upgrades: 1, neededBy: red1, lockstep: true, role: annotated}
  - {namespace: green, package: green0}
  extensions:
  - {namespace: extension0, package: extension0}
  rollouts: [{}, {}]
  faults: [{kind: reinstall, after: 53, target: 5, seconds: 3, forGood: true}]
a first install stops at what a later wave's version needs:
  schedule: 34045
  operators:
  - {namespace: green, package: green0, upgrades: 2, wave: 1, version: 1.1.x}
  - {namespace: green, package: green1, neededBy: green0, lockstep: true, notInstalled: true, startingCSV: true}
  rollouts: [{}]
  faults: [{kind: approveByHand, after: 34, target: 7}]
an earlier wave does not cut a later wave's version off:
  schedule: 64862
  operators:
  - {namespace: red, package: red0}
  - {namespace: red, package: red1, upgrades: 2, wave: 2, version: 1.1.x}
  - {namespace: red, package: red2, neededBy: red1, lockstep: true, notInstalled: true}
  rollouts: [{}]
an expedited member loses its wave before a new rollout sees it:
  schedule: 51062
  operators:
  - {namespace: green, package: green0, upgrades: 1, role: adopted, expedited: true}
  rollouts: [{}]
  faults:
  - {kind: deleteRollout, after: 5, target: 3}
  - {kind: dropWave, after: 9, target: 7, seconds: 20, forGood: true}
a locked dependency loses its Subscription:
  schedule: 45334
  operators:
  - {namespace: red, package: red0, upgrades: 2}
  - {namespace: red, package: red1, upgrades: 3, neededBy: red0, role: unmanaged}
  - {namespace: green, package: green0}
  - {namespace: green, package: green1}
  rollouts: [{steering: true, locked: true}]
  faults:
  - {kind: approveByHand, after: 52, target: 5, seconds: 1}
  - {kind: deleteSubscription, after: 48, target: 1, forGood: true}
two declared versions rule each other out:
  schedule: 36763
  operators:
  - {namespace: red, package: red0, wave: 2, version: 1.1.x}
  - {namespace: red, package: red1, role: adopted, wave: 2}
  - {namespace: red, package: red2, neededBy: red0, lockstep: true, wave: 2, version: 1.2.1}
  rollouts: [{}]
an operator that went past its version loses its CSV:
  schedule: 49949
  operators:
  - {namespace: red, package: red0, upgrades: 3, skips: true, automatic: true, startingCSV: true, rollout: 1, version: 1.0.1}
  - {namespace: red, package: red1, crashes: true, automatic: true, dormancy: always}
  rollouts: [{}, {}]
  faults:
  - {kind: loseStatus, after: 47, target: 6, seconds: 1}
  - {kind: deleteCSV, after: 13}
a first install waits for a member whose version would cut it off:
  schedule: 55110
  operators:
  - {namespace: red, package: red0, upgrades: 1, notInstalled: true, wave: 1, version: 1.1.0}
  - {namespace: red, package: red1, upgrades: 4, neededBy: red0, lockstep: true, wave: 1, version: 1.2.x}
  - {namespace: green, package: green0, wave: 1, version: 1.1.1}
  rollouts: [{}]
a hop in a closed channel stops nothing yet:
  operators: [{namespace: red, package: red0, upgrades: 1, skips: true, channels: true, awaitsPlatform: true}]
  rollouts: [{locked: true}]
  faults: [{kind: publish}]
a member that waits for its condition loses its CSV:
  schedule: 60263
  operators: [{namespace: red, package: red0, upgrades: 3, skips: true, version: 1.1.0, via: 1.0.1, awaitsPlatform: true}]
  rollouts: [{}]
  faults:
  - {kind: approveByHand, after: 15}
  - {kind: deleteCSV, after: 48}
only the plan says what a declared version needs:
  operators:
  - {namespace: red, package: red0}
  - {namespace: green, package: green0, wave: 2, version: 1.0.x}
  - {namespace: green, package: green1, neededBy: green0, lockstep: true}
  rollouts: [{}]
  faults:
  - {kind: deleteCSV, target: 1}
  - {kind: publish, target: 2}
  hosted: true
a hold for a later wave's first install leaves an earlier wave compliant:
  operators:
  - {namespace: blue, package: blue0, badRelease: true, version: 1.1.1, via: 1.0.1}
  - {namespace: blue, package: blue1, notInstalled: true, wave: 2}
  - {namespace: blue, package: blue2, upgrades: 3, neededBy: blue0, role: unmanaged}
  rollouts: [{}]
a hold outlasts the plan that showed why a neighbour is held:
  schedule: 27229
  operators:
  - {namespace: red, package: red0, upgrades: 2}
  - {namespace: green, package: green0, upgrades: 1, wave: 2}
  - {namespace: green, package: green1, upgrades: 1, badRelease: true, neededBy: green0, lockstep: true, role: unmanaged}
  - {namespace: green, package: green2, upgrades: 4, skips: true, automatic: true, wave: 2, version: 1.1.1}
  - {namespace: blue, package: blue0}
  rollouts: [{}]
  faults:
  - {kind: publishOnOffer, after: 16}
  - {kind: crash, after: 55, seconds: 90}
  - {kind: lagOthers, after: 56, seconds: 90}
  - {kind: catalogDown, after: 61, forGood: true}
  - {kind: deleteCSVOnArrival, after: 13, target: 3}
  - {kind: catalogDown, after: 49, seconds: 90}
  hosted: true
a startingCSV is off the lock once the CSV is deleted:
  operators: [{namespace: green, package: green0, upgrades: 1, badRelease: true, startingCSV: true}]
  rollouts: [{locked: true}]
  faults:
  - {kind: deleteRollout, seconds: 1}
  - {kind: deleteCSV, after: 5}
an extension is seen in Inform mode:
  operators: [{namespace: red, package: red1, upgrades: 2}]
  extensions: [{namespace: extension0, package: extension0, upgrades: 4}]
  rollouts: [{}]
  faults:
  - {kind: deleteSource, after: 62}
  - {kind: inform, after: 43}
  - {kind: deleteExtension}
a neighbour is reinstalled past its first entry:
  operators:
  - {namespace: red, package: red0, upgrades: 2, notInstalled: true, via: 1.1.0}
  - {namespace: red, package: red1}
  rollouts: [{}]
  faults:
  - {kind: deleteCSVOnArrival}
  - {kind: approveByHand, after: 39}
a follower is stranded where only PackageManifests are known:
  operators:
  - {namespace: green, package: green0, upgrades: 4, channels: true, via: 1.1.0}
  - {namespace: green, package: green1, channels: true, neededBy: green0, lockstep: true, leader: green0, version: 1.1.0}
  rollouts: [{}]
  hosted: true
a dropped dependency is subscribed to by hand while the daemon is down:
  operators:
  - {namespace: red, package: red0, upgrades: 2}
  - {namespace: red, package: red1, neededBy: red0, dropped: true, notInstalled: true, role: unmanaged}
  - {namespace: red, package: red2, dormancy: always}
  - {namespace: blue, package: blue2, upgrades: 4, wave: 1}
  rollouts: [{}]
  faults:
  - {kind: deleteManifest, after: 51}
  - {kind: crash, after: 4, seconds: 90}
  - {kind: deleteSubscription, after: 48, target: 1}
  - {kind: deleteSubscription, target: 3}
a dropped dependency is reinstalled by hand:
  operators:
  - {namespace: red, package: red0, upgrades: 1}
  - {namespace: red, package: red1, neededBy: red0, notInstalled: true, role: unmanaged}
  - {namespace: red, package: red2, neededBy: red0, dropped: true, notInstalled: true, role: unmanaged}
  rollouts: [{}]
  faults:
  - {kind: publishOnOffer, after: 36}
  - {kind: approveByHand, after: 60}
  - {kind: reinstall, target: 5, seconds: 1}
a killed reinstall is taken up for another cause:
  schedule: 49662
  operators:
  - {namespace: red, package: red0, upgrades: 2, badRelease: true, listedLate: true}
  - {namespace: green, package: green0, upgrades: 3, data: field}
  - {namespace: blue, package: blue0, upgrades: 2, skips: true}
  rollouts: [{waves: [{rollback: true}]}]
  faults:
  - {kind: inform, after: 33}
  - {kind: unready, after: 21, target: 2}
  - {kind: loseAnswer, after: 10}
  - {kind: goBack, after: 13, target: 1, forGood: true}
  - {kind: unready, after: 5, target: 1, forGood: true}
  - {kind: goBack, after: 39, target: 1, seconds: 1200}
  - {kind: inform, after: 57}
  - {kind: crash, after: 49, seconds: 1200}
  wayBack: true
  crashAtWrite: 22
a release succeeds just as it is to be rolled back:
  schedule: 8992
  operators:
  - {namespace: red, package: red0, upgrades: 2, skips: true}
  rollouts: [{waves: [{rollback: true}]}]
  faults:
  - {kind: unready, after: 43, target: 1, forGood: true}
  - {kind: prometheusDown, after: 39}
  - {kind: inform, after: 63, target: 3, forGood: true}
  wayBack: true
a plan outlives a dependency's Subscription:
  schedule: 24328
  operators:
  - {namespace: green, package: green0}
  - {namespace: green, package: green1, upgrades: 1, neededBy: green0, role: unmanaged}
  rollouts: [{}]
  faults:
  - {kind: deleteSubscription, after: 13, target: 1, forGood: true}
a later hop needs a later Kubernetes:
  operators:
  - {namespace: red, package: red0, upgrades: 3, tooNew: true}
  - {namespace: red, package: red1, upgrades: 1}
  - {namespace: green, package: green0, upgrades: 3, tooNew: true, version: 1.1.0}
  - {namespace: blue, package: blue0, upgrades: 1, wave: 1}
  rollouts: [{steering: true}]
  faults:
  - {kind: crash, after: 20, seconds: 30}
  - {kind: lagCSVs, after: 20, seconds: 10}
  - {kind: deletePlans, after: 20}
a query fails while a member waits for its dependency:
  schedule: 18086
  operators:
  - {namespace: red, package: red0, upgrades: 1, errs: true}
  - {namespace: red, package: red1, upgrades: 1, neededBy: red0, role: unmanaged, crashes: true}
  rollouts: [{waves: [{rollback: true}]}]
  wayBack: true
a line left in Git does not undo a rollback that is slow:
  schedule: 14043
  operators:
  - {namespace: red, package: red0, upgrades: 1, badRelease: true, listedLate: true, wave: 2, version: 1.1.0}
  rollouts: [{waves: [{soak: true, rollback: true, timeout: true}, {rollback: true, timeout: true}, {rollback: true}]}]
  faults:
  - {kind: goBackFromOther, after: 22, target: 4, forGood: true}
  - {kind: goBack, after: 47, target: 4}
  - {kind: inform, after: 49, target: 6, seconds: 90}
  - {kind: unready, after: 42, target: 1, seconds: 1200, forGood: true}
  wayBack: true
  crashAtWrite: 8
two members whose webhooks are moving share one slot:
  schedule: 14258
  operators:
  - {namespace: red, package: red0, upgrades: 2, webhook: true}
  - {namespace: red, package: red1, webhook: true, neededBy: red0, lockstep: true, version: 1.0.1}
  rollouts: [{waves: [{maxConcurrent: 1}, {}, {}]}]
an older rollout adopts what a younger one subscribes to:
  schedule: 18788
  operators:
  - {namespace: red, package: red0, notInstalled: true, role: manifest, rollout: 1}
  - {namespace: green, package: green0}
  - {namespace: green, package: green2, channels: true, notInstalled: true, role: adopted}
  rollouts: [{waves: [{configMap: true}, {}, {}]}, {waves: [{configMap: true, amongOperators: true}, {}, {}]}]
a compliant member leaves the slot to one that has work:
  schedule: 23538
  operators:
  - {namespace: green, package: green0, skips: true, wave: 2, version: 1.1.x}
  - {namespace: green, package: green1, skips: true, neededBy: green0, lockstep: true, wave: 2, version: 1.0.x}
  - {namespace: green, package: green2, badRelease: true, neededBy: green1, role: unmanaged}
  rollouts: [{waves: [{}, {}, {maxConcurrent: 1}]}]
  hosted: true
  unsteerable: true
two holds fail in turn:
  schedule: 47336
  operators:
  - {namespace: green, package: green0, skips: true, version: 1.1.0}
  - {namespace: green, package: green1, neededBy: green0, lockstep: true, version: 1.2.x}
  rollouts: [{waves: [{}, {}, {}]}]
  hosted: true
  unsteerable: true
a plan from before the installed version is no downgrade:
  schedule: 53624
  operators:
  - {namespace: red, package: red0, upgrades: 2}
  - {namespace: green, package: green0}
  - {namespace: green, package: green1, upgrades: 1, startingCSV: true, role: manifest}
  rollouts: [{waves: [{}, {}, {}]}]
  faults:
  - {kind: loseAnswer, after: 58}
  - {kind: deleteCSV, target: 2}
  hosted: true
a member takes no slot for its neighbour's upgrade:
  schedule: 54899
  operators:
  - {namespace: red, package: red0, wave: 1}
  - {namespace: red, package: red1, upgrades: 2, wave: 1}
  - {namespace: red, package: red2, upgrades: 2, crashes: true, neededBy: red0, role: unmanaged, dormancy: mistyped}
  - {namespace: green, package: green1, upgrades: 1, wave: 1}
  rollouts: [{waves: [{}, {maxConcurrent: 2}, {}]}]
  faults:
  - {kind: deleteCSVOnArrival, target: 1}
  - {kind: approveByHand, after: 49, target: 1}
OLM passes over a release that can never be installed:
  schedule: 6119
  operators:
  - {namespace: blue, package: blue0, upgrades: 1}
  - {namespace: blue, package: blue1, upgrades: 3, skips: true, version: 1.2.x}
  - {namespace: blue, package: blue2, upgrades: 1, neededBy: blue1, lockstep: true}
  rollouts: [{waves: [{}, {}, {}]}]
  unsteerable: true
a release that was rolled back by hand is not approved again:
  schedule: 52787
  operators:
  - {namespace: red, package: red0, upgrades: 1, role: adopted, wave: 2, version: 1.2.1, dormancy: always}
  rollouts: [{steering: true, waves: [{}, {}, {}]}]
  faults:
  - {kind: deleteCSVOnArrival, after: 54}
a dependency's hops stay in order in the lock:
  schedule: 14179
  operators:
  - {namespace: red, package: red0, upgrades: 4, channels: true, via: 1.1.1}
  - {namespace: red, package: red1, upgrades: 1, via: 1.0.1}
  - {namespace: red, package: red2, upgrades: 4, channels: true, neededBy: red1, lockstep: true, leader: red0, role: unmanaged}
  rollouts: [{steering: true, locked: true, waves: [{}, {}, {}]}]
the way back is open though a lower version is declared:
  schedule: 5199
  operators:
  - {namespace: red, package: red0, upgrades: 2}
  rollouts: [{waves: [{rollback: true}, {}, {}]}]
  faults:
  - {kind: goBackFromOther, after: 44}
  - {kind: lowerVersion, after: 49, forGood: true}
  - {kind: unready, forGood: true}
  wayBack: true
a catalog comes back to what it was when plans were replaced in vain:
  schedule: 36309
  operators:
  - {namespace: red, package: red0, upgrades: 4}
  - {namespace: green, package: green0, upgrades: 2, rollout: 1}
  rollouts: [{waves: [{}, {}, {}]}, {locked: true, waves: [{}, {}, {}]}]
  faults:
  - {kind: staleReplica, seconds: 90}
  - {kind: republish, target: 5, seconds: 1200}
a member that waits for a channel leaves the slot to one that has work:
  schedule: 19968
  operators:
  - {namespace: red, package: red2, role: adopted}
  - {namespace: blue, package: blue0, upgrades: 1, channels: true, badRelease: true, noChannel: true, role: annotated, rollout: 1, wave: 1, version: 1.0.1, awaitsPlatform: true}
  - {namespace: blue, package: blue1, neededBy: blue0, role: unmanaged}
  - {namespace: blue, package: blue2, wave: 1}
  rollouts: [{waves: [{}, {maxConcurrent: 1}, {}]}, {waves: [{}, {}, {}]}]
a bad dependency goes with the hop that is steered away:
  schedule: 6366
  operators:
  - {namespace: red, package: red0}
  - {namespace: green, package: green0, upgrades: 1, version: 1.0.1}
  - {namespace: green, package: green1, upgrades: 1, badRelease: true, neededBy: green0, lockstep: true, notInstalled: true, role: unmanaged}
  - {namespace: blue, package: blue0}
  - {namespace: blue, package: blue1}
  - {namespace: blue, package: blue2}
  rollouts: [{waves: [{}, {}, {}]}]
  faults:
  - {kind: deleteCSV, target: 7}
  hosted: true
a startingCSV is not in the channel that was switched to:
  schedule: 47695
  operators:
  - {namespace: red, package: red0, upgrades: 2, skips: true, channels: true, startingCSV: true, via: 1.1.0}
  extensions: [{namespace: extension0, package: extension0}]
  rollouts: [{steering: true, waves: [{}, {}, {}]}]
  faults:
  - {kind: deleteCSV, after: 49}
a release that can never be installed cuts nobody off:
  schedule: 24426
  operators:
  - {namespace: green, package: green0, upgrades: 2, version: 1.1.1, via: 1.1.0}
  - {namespace: green, package: green1, upgrades: 4, neededBy: green0}
  - {namespace: green, package: green2, neededBy: green1, lockstep: true}
  rollouts: [{waves: [{}, {}, {}]}]
  unsteerable: true
a reinstall that has to wait does not bar the way back:
  schedule: 37858
  operators:
  - {namespace: red, package: red0, upgrades: 3, badRelease: true, listedLate: true, wave: 2}
  - {namespace: green, package: green0}
  rollouts: [{waves: [{}, {}, {rollback: true}]}]
  faults:
  - {kind: unready, after: 55, target: 7, forGood: true}
  - {kind: goBack}
  wayBack: true
a hold is lifted during a reinstall:
  schedule: 37226
  operators:
  - {namespace: red, package: red0, upgrades: 3}
  - {namespace: red, package: red1, upgrades: 3}
  rollouts: [{steering: true, window: true, waves: [{}, {}, {}]}]
  faults:
  - {kind: inform, after: 46}
  - {kind: publish, after: 44}
  - {kind: crash, after: 43}
  - {kind: loseAnswer, after: 54}
  - {kind: lagSubscriptions, after: 25}
  - {kind: goBack, after: 63, seconds: 90}
  - {kind: inform, after: 58, forGood: true}
  wayBack: true
  unsteerable: true
an upgrade that overtakes a revert is still on trial:
  schedule: 29246
  operators:
  - {namespace: red, package: red0, upgrades: 1, errs: true, wave: 1}
  rollouts: [{waves: [{}, {rollback: true}, {}]}]
  faults:
  - {kind: goBack, after: 56, seconds: 1200}
  - {kind: goBack, after: 45}
  wayBack: true
a stale cache does not end a trial:
  schedule: 15765
  operators:
  - {namespace: red, package: red0, upgrades: 1, errs: true}
  - {namespace: red, package: red1, upgrades: 1}
  rollouts: [{waves: [{rollback: true}, {}, {}]}]
  faults:
  - {kind: lagSubscriptions, after: 50}
  - {kind: lagCSVs, after: 42, seconds: 90}
  - {kind: unready, after: 57, target: 1, forGood: true}
  wayBack: true
a child that has arrived does not hide a stranded follower:
  schedule: 18999
  operators:
  - {namespace: green, package: green0, channels: true, version: 1.2.0}
  - {namespace: green, package: green1, channels: true, badRelease: true, leader: green0, role: unmanaged}
  - {namespace: green, package: green2, skips: true, channels: true, parent: green0, role: unmanaged}
  rollouts: [{waves: [{}, {}, {}]}]
  hosted: true
  unsteerable: true
a ConfigMap that the cache lacks is not lost:
  schedule: 6862
  operators:
  - {namespace: red, package: red0, upgrades: 1, errs: true, data: settings, wave: 1}
  rollouts: [{waves: [{}, {rollback: true}, {}]}]
  faults:
  - {kind: lagOthers, seconds: 1200}
  wayBack: true
a follower's only release in its new channel is bad:
  schedule: 12322
  operators:
  - {namespace: red, package: red0, upgrades: 2, channels: true}
  - {namespace: red, package: red1, upgrades: 1, channels: true, badRelease: true, leader: red0, role: unmanaged}
  rollouts: [{waves: [{}, {}, {}]}]
  faults:
  - {kind: reinstall, target: 1, seconds: 1200}
  unsteerable: true
a dependency is lost while its member waits for the platform:
  schedule: 31123
  operators:
  - {namespace: red, package: red0, upgrades: 2, skips: true, version: 1.1.1, via: 1.1.0, awaitsPlatform: true}
  - {namespace: red, package: red1, upgrades: 2, neededBy: red0, role: unmanaged}
  rollouts: [{waves: [{}, {}, {}]}]
  faults:
  - {kind: approveByHand, after: 11}
  - {kind: deleteCSV, after: 31, target: 7}
a plan that waits for a slot keeps a neighbour's hop from being offered:
  schedule: 33713
  operators:
  - {namespace: red, package: red0, upgrades: 1, badRelease: true, automatic: true, wave: 1}
  - {namespace: blue, package: blue0, wave: 1}
  - {namespace: blue, package: blue1, upgrades: 1, neededBy: blue0, role: unmanaged}
  - {namespace: blue, package: blue2, upgrades: 1, neededBy: blue1, lockstep: true, notInstalled: true, startingCSV: true, wave: 1}
  rollouts: [{waves: [{}, {maxConcurrent: 1}, {}]}]
