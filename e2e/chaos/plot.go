package chaos

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/blang/semver/v4"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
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
	// storage needs client, whose pods crash, and which follows it to a new channel. The two move in one plan, and then client has a hop alone.
	storage, client = "storage", "client"
	// app comes as a bundle image.
	app = "app"
	// The namespace shared holds logs, metrics and a bystander. The head of logs skips past every target.
	shared, logs, metrics, bystander = "shared", "logs", "metrics", "bystander"
)

// operator is a member, or a dependency in its parent's wave, with the version at which a round must leave it.
type operator struct {
	namespace, pkg string
	wave           int
	version        string
}

var members = []operator{
	{namespace: network, pkg: network}, {namespace: storage, pkg: storage}, {namespace: app, pkg: app},
	{namespace: shared, pkg: logs}, {namespace: shared, pkg: metrics},
}

var baseOperator = operator{base, base, 1, first}

// runsIn reports whether the operator's last CSV of the round has succeeded.
func (o operator) runsIn(state history.State) bool {
	csv := history.Get[*v1alpha1.ClusterServiceVersion](state, o.namespace, history.CSVName(o.pkg, o.version))
	return csv != nil && csv.Status.Phase == v1alpha1.CSVPhaseSucceeded
}

func version(round, patch int) string { return fmt.Sprintf("1.%d.%d", round, patch) }

func channel(round int) string { return fmt.Sprint("stable-1.", round) }

// entries returns the catalog, with the first versions first.
func entries() (all []*history.Entry) {
	newest := map[string]string{}
	add := func(pkg, text string) {
		e := &history.Entry{Package: pkg, Channel: catalog.DefaultChannel, Version: semver.MustParse(text), Replaces: newest[pkg], Crashes: pkg == client && text != first}
		round := int(e.Version.Minor) //nolint:gosec // it is at most maxRounds
		if pkg == storage || pkg == client {
			e.Channel = channel(round)
		}
		if pkg == storage {
			e.Requires = []history.Requirement{{Package: client, Range: history.NewRange(fmt.Sprintf(">=%s <%s", version(round, 0), version(round+1, 0)))}}
		}
		if pkg == logs && e.Version.Major == 2 {
			e.SkipRange = history.NewRange("<2.0.0")
		}
		all, newest[pkg] = append(all, e), e.CSV()
	}
	for _, pkg := range []string{base, network, storage, client, app, logs, metrics, bystander} {
		add(pkg, first)
	}
	for round := 1; round <= maxRounds+1; round++ {
		for _, pkg := range []string{network, storage, client, app, logs, metrics} {
			add(pkg, version(round, 0))
			if pkg == network || pkg == client {
				add(pkg, version(round, 1))
			}
		}
	}
	add(bystander, "2.0.0")
	add(logs, "2.0.0")
	return all
}

// Bundle builds the bundle that an entry describes.
func Bundle(e *history.Entry) catalog.Bundles {
	bundle := catalog.Package(e.Package, e.Version.String()).Channels(e.Channel).Replaces(e.Replaces)
	for _, q := range e.Requires {
		bundle.Requires(q.Package, q.Range.Text)
	}
	if e.SkipRange.Text != "" {
		bundle.SkipRange(e.SkipRange.Text)
	}
	if e.Crashes {
		bundle.Pods(node.Crash)
	}
	return bundle
}

// setStage installs the first versions, and then publishes the rest.
func setStage(s *scenario.Scenario, entries []*history.Entry) {
	var bundles []catalog.Bundles
	for _, e := range entries {
		bundle := Bundle(e)
		if e.Package != app || e.Replaces == "" {
			bundle.Inline()
		}
		if e.Package == client && e.Replaces == "" {
			bundle.Deployment(client, 0)
		}
		bundles = append(bundles, bundle)
	}
	upgrades := slices.IndexFunc(entries, func(e *history.Entry) bool { return e.Replaces != "" })
	s.Publish(bundles[:upgrades]...)
	s.Grant("", "configmaps", "get", "list", "watch", "create", "patch")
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
	s.Publish(bundles[upgrades:]...)
}

// settings names the ConfigMap that a wave's manifest applies in the namespace base.
func settings(wave int) string { return fmt.Sprint("settings-", wave) }

// manifests returns a round's source of manifests, which has a ConfigMap for each wave.
func manifests(round int) *corev1.ConfigMap {
	source := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: cluster.DaemonNamespace, Name: fmt.Sprint("round-", round)}, Data: map[string]string{}}
	for wave := 1; wave <= 4; wave++ {
		source.Data[settings(wave)+".json"] = fmt.Sprintf(`{"apiVersion": "v1", "kind": "ConfigMap", "data": {"round": "%d"},
			"metadata": {"namespace": %q, "name": %q, "annotations": {"ran.openshift.io/ztp-deploy-wave": "%d"}}}`, round, base, settings(wave), wave)
	}
	return source
}

// plot deals the members into three waves. It returns the rollout's spec, and where that must leave every operator.
func plot(round int, dice *rand.Rand) (spec string, operators []operator) {
	var text strings.Builder
	fmt.Fprintf(&text, "mode: Enforce\nsteering: WhenNeeded\nmanifests: [{configMap: %s}]\n", manifests(round).Name)
	// Waves 2 and 3 have two members each.
	soaked := dice.IntN(2)
	fmt.Fprintf(&text, "waves: [{wave: %d, soak: 8s}, {wave: %d, maxConcurrent: 1}]\n", 2+soaked, 3-soaked)
	fmt.Fprintf(&text, "dormant: [{namespace: %s, package: %s}]\noperators:\n", storage, client)
	declare := func(o operator, target string) {
		fmt.Fprintf(&text, "- {namespace: %s, package: %s, wave: %d, version: %s}\n", o.namespace, o.pkg, o.wave, target)
		operators = append(operators, o)
	}
	declare(baseOperator, "latest")
	for place, i := range dice.Perm(len(members)) {
		o, target := members[i], version(round, 0)
		o.wave, o.version = 2+place%3, target
		switch o.pkg {
		case network:
			o.version, target = version(round, 1), fmt.Sprintf("1.%d.x", round)
		case storage:
			target += fmt.Sprintf(", channels: [{name: %s}, {name: %s}], followers: [%s]", channel(round-1), channel(round), client)
			operators = append(operators, operator{storage, client, o.wave, version(round, 1)})
		}
		declare(o, target)
	}
	return text.String(), operators
}
