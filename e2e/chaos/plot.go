package chaos

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/olmwave/olmwave/e2e/catalog"
	"github.com/olmwave/olmwave/e2e/chaos/judge"
	"github.com/olmwave/olmwave/e2e/node"
	"github.com/olmwave/olmwave/e2e/scenario"
)

// Round n takes every member from 1.(n-1) to 1.n. All versions are in the catalog from
// the start, so a plan that is too early or goes too far is always waiting to be approved.
const (
	maxRounds = 30
	first     = "1.0.0"
	rollout   = "chaos"

	// base has no upgrades and a wave to itself, so there is always an earlier wave to regress.
	base = "base"
	// network takes two hops a round, to a version that only the catalog knows.
	network = "network"
	// storage needs client, whose pods crash. The two move in one plan, and then client has a hop alone.
	storage, client = "storage", "client"
	// app comes as a bundle image.
	app = "app"
	// The namespace shared holds logs, metrics and a bystander. The head of logs skips past every target.
	shared, logs, metrics, bystander = "shared", "logs", "metrics", "bystander"
)

var members = []judge.Operator{
	{Namespace: network, Package: network}, {Namespace: storage, Package: storage}, {Namespace: app, Package: app},
	{Namespace: shared, Package: logs}, {Namespace: shared, Package: metrics},
}

var baseOperator = judge.Operator{Namespace: base, Package: base, Wave: 1, Version: first}

func version(round, patch int) string { return fmt.Sprintf("1.%d.%d", round, patch) }

func storageBundle(round int) catalog.Bundles {
	return catalog.Package(storage, version(round, 0)).Inline().Requires(client, fmt.Sprintf(">=%s <%s", version(round, 0), version(round+1, 0)))
}

// setStage installs the first versions, and then publishes the rest.
func setStage(s *scenario.Scenario) {
	bundles := []catalog.Bundles{storageBundle(0), catalog.Package(client, first).Inline().Deployment(client, 0)}
	for _, pkg := range []string{base, network, app, logs, metrics, bystander} {
		bundles = append(bundles, catalog.Package(pkg, first).Inline())
	}
	s.Publish(bundles...)
	s.Namespace(base, network, storage, app, shared)
	// They are Manual from the start, since a pass of OLM's that saw one as Automatic could outlast a change.
	alone := []string{base, network, storage, app}
	for _, pkg := range alone {
		s.Subscribe(pkg, pkg)
	}
	for _, pkg := range alone {
		s.Approve(pkg, pkg, first)
	}
	s.InstallTogether(shared, first, logs, metrics, bystander)
	s.Patch(s.Subscription(shared, bystander), "{spec: {installPlanApproval: Automatic}}")
	for _, pkg := range alone {
		s.WaitInstalled(pkg, pkg, first)
	}
	s.WaitInstalled(storage, client, first)

	bundles = []catalog.Bundles{catalog.Package(bystander, "2.0.0").Inline()}
	for round := 1; round <= maxRounds+1; round++ {
		minor, patch := version(round, 0), version(round, 1)
		bundles = append(bundles,
			catalog.Package(network, minor, patch).Inline(),
			storageBundle(round), catalog.Package(client, minor, patch).Inline().Pods(node.Crash),
			catalog.Package(app, minor), catalog.Package(logs, minor).Inline(), catalog.Package(metrics, minor).Inline())
	}
	s.Publish(append(bundles, catalog.Package(logs, "2.0.0").Inline().SkipRange("<2.0.0"))...)
}

// plot deals the members into three waves. It returns the rollout's spec, and where that must leave every operator.
func plot(round int, dice *rand.Rand) (spec string, operators []judge.Operator) {
	var text strings.Builder
	text.WriteString("mode: Enforce\nsteering: WhenNeeded\n")
	fmt.Fprintf(&text, "dormant: [{namespace: %s, package: %s}]\noperators:\n", storage, client)
	declare := func(o judge.Operator, target string) {
		fmt.Fprintf(&text, "- {namespace: %s, package: %s, wave: %d, version: %s}\n", o.Namespace, o.Package, o.Wave, target)
		operators = append(operators, o)
	}
	declare(baseOperator, "latest")
	for place, i := range dice.Perm(len(members)) {
		o, target := members[i], version(round, 0)
		o.Wave, o.Version = 2+place%3, target
		switch o.Package {
		case network:
			o.Version, target = version(round, 1), fmt.Sprintf("1.%d.x", round)
		case storage:
			operators = append(operators, judge.Operator{Namespace: storage, Package: client, Wave: o.Wave, Version: version(round, 1)})
		}
		declare(o, target)
	}
	return text.String(), operators
}
