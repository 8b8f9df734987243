package fleet

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const soon = time.Minute

// pastTheCanary returns a fleet whose canary has soaked, and whose clusters a and b have started.
func pastTheCanary(t *testing.T) *world {
	w := newWorld(t, enforce+", "+twoStages, "a", "b", "c", "d")
	w.register("lab", "ring: canary", true)
	require.Empty(t, w.after(0), "a change may not have arrived whole")
	require.Equal(t, []string{"lab"}, w.after(soon))
	w.complete("lab")
	require.Empty(t, w.after(59*time.Minute))
	require.Equal(t, []string{"a", "b"}, w.after(time.Minute))
	return w
}

func TestAFreeSlotIsRefilledWithoutWaitingForTheSlowest(t *testing.T) {
	w := pastTheCanary(t)
	w.complete("b")
	require.Equal(t, []string{"c"}, w.after(0))
	w.complete("c")
	require.Equal(t, []string{"d"}, w.after(0))
	w.complete("a", "d")
	require.Empty(t, w.after(0))
	require.Equal(t, status.Complete, w.report.Phase)
}

func TestTheBudgetIsZeroUnlessItIsSet(t *testing.T) {
	w := pastTheCanary(t)
	w.stall("a", "mirror")
	w.complete("b")
	require.Empty(t, w.after(0))
	require.Contains(t, w.report.Message, "1 failed, and maxFailures allows 0")
	require.Empty(t, w.after(inheritedStall))
	w.answer("a", status.Report{Phase: status.Progressing}, 2)
	require.Empty(t, w.after(0), "a fault that comes and goes")

	w.declare(enforce + ", " + twoStages + ", maxFailures: 39%")
	require.Equal(t, []string{"c", "d"}, w.after(0))
	w.complete("c", "d")
	w.after(0)
	require.Equal(t, status.Complete, w.report.Phase)
	require.Equal(t, status.Warning, w.report.Findings[0].Severity)

	w.register("lab", "ring: canary", false)
	w.after(0)
	require.Contains(t, w.report.Message, "a canary has failed")
}

func TestAStallThatTheDeliveryMendsStopsTheFleetOnlyWhileItLasts(t *testing.T) {
	w := pastTheCanary(t)
	w.stall("a", "mirror")
	w.complete("b")
	require.Empty(t, w.after(0))
	w.answer("a", status.Report{Phase: status.Progressing}, 2)
	require.Equal(t, []string{"c"}, w.after(0))
}

func TestAClusterThatTakesTooLongOrSaysNothingHasFailed(t *testing.T) {
	w := pastTheCanary(t)
	w.answer("a", status.Report{Phase: status.Waiting, Message: "waiting for the window"}, 2)
	w.after(patience)
	require.Equal(t, "1 cluster: ClusterSilent", w.report.Findings[0].Title())
	w.complete("b")
	w.complete(w.after(0)...)
	w.complete(w.after(0)...)
	w.after(4 * time.Hour)
	require.Equal(t, ClusterTimedOut, w.report.Findings[0].Reason)
	require.Contains(t, w.report.Findings[0].Chain, "waiting for the window")
}

func TestAClusterThatIsAwayGetsNothingAndHoldsOnlyTheEndOfItsStage(t *testing.T) {
	w := pastTheCanary(t)
	w.register("c", "", false)
	w.complete("a", "b")
	require.Equal(t, []string{"d"}, w.after(0))
	require.Equal(t, status.Progressing, w.report.Phase)
	w.complete("d")
	w.after(0)
	require.Equal(t, status.Stalled, w.report.Phase)
	require.Contains(t, w.report.Findings[0].Text, `{"spec":{"exclude":["c"]}}`)

	w.declare(enforce + ", " + twoStages + ", exclude: [see]")
	w.after(0)
	require.Equal(t, "1 cluster: FleetInvalid (spec.exclude)", w.report.Findings[1].Title())
	w.declare(enforce + ", " + twoStages + ", exclude: [c]")
	w.after(0)
	require.Equal(t, "4 of 4 clusters are done", w.report.Message)
}

func TestClustersThatJoinWaitForTheirStageAndRestartNoSoak(t *testing.T) {
	w := newWorld(t, enforce+", "+twoStages)
	w.register("lab", "ring: canary", true)
	w.complete(w.after(soon)...)
	w.after(30 * time.Minute)
	w.register("late", "", true)
	w.register("second-lab", "ring: canary", true)
	require.Equal(t, []string{"second-lab"}, w.after(0))
	w.answer("second-lab", status.Report{Phase: status.Progressing}, 2)
	require.Equal(t, []string{"late"}, w.after(30*time.Minute))

	w.stall("second-lab", "mirror")
	w.register("later", "", true)
	require.Empty(t, w.after(soon), "a late canary that fails")
}

func TestCanariesThatAreLabelledInTurnAreAllCanaries(t *testing.T) {
	w := newWorld(t, enforce+", "+twoStages, "a", "b", "c")
	w.after(soon)
	for _, name := range []string{"a", "b"} {
		w.register(name, "ring: canary", true)
		require.Empty(t, w.after(time.Second))
	}
	require.Equal(t, []string{"a"}, w.after(soon))
	require.Equal(t, 2, w.report.Stages[0].Clusters.Total)
}

func TestANewRevisionStartsAtTheCanariesAndThenWithWhatIsUnfinished(t *testing.T) {
	w := pastTheCanary(t)
	w.complete("a", "b")
	w.after(0)
	w.complete("c")
	w.declare("template: {spec: {mode: Enforce, stallAfter: 1h}}, " + twoStages)
	require.Equal(t, []string{"lab"}, w.after(soon))
	require.Zero(t, w.report.Clusters.Done, "the feedback is of the last revision")
	w.complete("lab")
	require.Equal(t, []string{"d", "a"}, w.after(time.Hour))
}

func TestTheNextLeaderKeepsASoakUnlessItsRecordIsDamaged(t *testing.T) {
	for damaged, want := range map[bool][]string{false: {"a"}, true: nil} {
		w := newWorld(t, enforce+", "+twoStages, "a")
		w.register("lab", "ring: canary", true)
		w.complete(w.after(soon)...)
		w.after(59 * time.Minute)
		w.memories = nil
		if damaged {
			stored, _ := olm.Read(w.Reader(), olm.Query{GroupVersionKind: configMapKind}, olm.Whole)
			w.Put(strings.ReplaceAll(status.JSON(stored[0]), "2027-", "2026-"))
		}
		require.Equal(t, want, w.after(time.Minute))
	}
}

func TestTheNextLeaderOfASettledFleetStoresNothing(t *testing.T) {
	w := newWorld(t, enforce+", stages: [{name: all}]", "a")
	w.complete(w.after(soon)...)
	w.after(soon)
	w.memories, w.States["ManifestWork"] = nil, olm.Pending
	require.Nil(t, w.decide().Report)
	clear(w.States)
	d := w.decide()
	require.Empty(t, d.Actions)
	require.Equal(t, "status", d.Publish().Writes[0].Subresource, "this world does not keep the fleet's own status")
}

func TestValuesComeFromLabels(t *testing.T) {
	w := newWorld(t, `template: {spec: {values: {fast: false}}}, stages: [{name: all, maxConcurrent: 9}],
		valuesFromLabels: [{name: site, label: site}, {name: vlan, label: vlan, type: Integer}, {name: fast, label: fast, type: Boolean}]`, "bare")
	w.register("a", `site: "007", vlan: "012", fast: "True"`, true)
	w.register("b", `site: "", vlan: "3"`, true)
	w.register("typo", `site: x, vlan: ten`, true)
	require.Equal(t, []string{"a", "b"}, w.after(soon))
	require.JSONEq(t, `{"site": "007", "vlan": 12, "fast": true}`, status.JSON(w.rollout("a").Spec.Values))
	require.JSONEq(t, `{"site": "", "vlan": 3, "fast": false}`, status.JSON(w.rollout("b").Spec.Values))
	require.Equal(t, "1 cluster: LabelUnusable (site)", w.report.Findings[0].Title())
	require.Equal(t, "1 cluster: LabelUnusable (vlan)", w.report.Findings[1].Title())

	w.complete("a", "b")
	w.register("b", `site: "", vlan: "4"`, true)
	require.Equal(t, []string{"b"}, w.after(0))
	require.Equal(t, 1, w.report.Clusters.Done)
}

func TestAnInformingTemplateIsNotCalledComplete(t *testing.T) {
	w := newWorld(t, "template: {spec: {}}, stages: [{name: all}]", "a", "b")
	for range 2 {
		w.answer(w.after(soon)[0], status.Report{Phase: status.Informing}, 2)
	}
	w.after(0)
	require.Equal(t, status.Informing, w.report.Phase)
}

func TestAnOldDaemonCannotVouchForANewImage(t *testing.T) {
	w := newWorld(t, enforce+`, install: {image: "r/o:1 #\n\"é"}, stages: [{name: all}]`, "a", "b")
	require.Equal(t, []string{"a"}, w.after(soon))
	require.Contains(t, status.JSON(w.works["a"]), `"image":"r/o:1 #\n\"é"`)
	w.answer("a", status.Report{Phase: status.Complete}, 1)
	require.Empty(t, w.after(0))
	w.complete("a")
	require.Equal(t, []string{"b"}, w.after(0))
}

func TestClustersAreGroupedByRootCause(t *testing.T) {
	var names []string
	for i := range 50 {
		names = append(names, fmt.Sprintf("site-%02d", i))
	}
	w := newWorld(t, enforce+", stages: [{name: all, maxConcurrent: 100%}]", names...)
	require.Equal(t, names, w.after(soon))
	for _, name := range names[2:] {
		w.stall(name, "mirror")
	}
	w.register(names[0], "", false)
	w.after(0)
	require.Len(t, w.report.Findings, 2)
	require.Contains(t, w.report.Summary(), `
ERROR 48 clusters: CatalogUnreachable (CatalogSource olm/mirror), since 2027-01-01T00:01:00Z
  Clusters: site-02, site-03, site-04, site-05, site-06, site-07, site-08, site-09 and 40 more
  On site-02: it does not answer
  Remedy: on the cluster, or in spec.template if it changes the rollout: mend the mirror
`)
	for _, name := range names[2:] {
		w.stall(name, name)
	}
	w.after(0)
	require.Equal(t, "48 clusters: CatalogUnreachable", w.report.Findings[0].Title(), "each has a catalog of its own")
}

func TestAFleetThatCannotBeCarriedOutStartsNothingAndSaysWhy(t *testing.T) {
	const all = ", stages: [{name: all}]"
	for want, spec := range map[string]string{
		"needs a selector":                    enforce + ", stages: [{name: canary}, {name: rest}]",
		"not a valid label selector operator": enforce + ", stages: [{name: a, clusterSelector: {matchExpressions: [{key: k, operator: in}]}}]",
		"without a canary":                    enforce + ", " + twoStages,
		"the fleet has no cluster":            enforce + all + ", exclude: [a]",
		"ConfigMap edge/nope does not exist":  "template: {spec: {manifests: [{configMap: nope}]}}" + all,
		"holds at most 500 KiB":               "template: {spec: {manifests: [{configMap: large}]}}" + all,
		"not one of the flavors":              "template: {spec: {flavor: x}}" + all,
		"Invalid value":                       "template: {metadata: {labels: {a: b c}}, spec: {}}" + all,
		"not a label's key":                   enforce + all + ", valuesFromLabels: [{name: v, label: a b}]",
		"are facts":                           enforce + all + ", valuesFromLabels: [{name: cluster.name, label: a}]",
		"flavor overrides v":                  "template: {spec: {flavor: x, flavors: {x: {v: 1}}}}, valuesFromLabels: [{name: v, label: a}]" + all,
	} {
		w := newWorld(t, spec, "a")
		w.Put("{apiVersion: v1, kind: ConfigMap, metadata: {namespace: edge, name: large}, data: {a: " + strings.Repeat("x", maxWorkSize) + "}}")
		require.Empty(t, w.after(soon), want)
		require.Equal(t, status.Stalled, w.report.Phase, want)
		require.Contains(t, w.report.Message, want)
	}
}

func TestAnInvalidFleetKeepsItsWorksAndCanStillBePaused(t *testing.T) {
	w := pastTheCanary(t)
	w.memories = nil
	w.declare("paused: true, template: {spec: {flavor: x}}, " + twoStages)
	decisions, err := Decide(Input{Namespace: "elsewhere"}, w.Reader(), w.now)
	require.NoError(t, err)
	require.Empty(t, decisions[1].Actions)
	require.Len(t, decisions[0].Actions, 2)
	for _, a := range decisions[0].Actions {
		require.Equal(t, Paused, a.Reason)
	}
}

func TestWhatTheHubCannotReadOrStoreIsNamed(t *testing.T) {
	w := newWorld(t, enforce+", stages: [{name: all}]", "a")
	for state, reason := range map[olm.State]status.Reason{olm.Forbidden: decision.PermissionMissing, olm.KindAbsent: FleetUnreadable} {
		w.States["ManifestWork"] = state
		require.Empty(t, w.after(soon))
		require.Equal(t, reason, w.report.Findings[0].Reason)
	}
	clear(w.States)
	w.memories["u"] = Memory{Unstored: errors.New("exceeded quota")}
	d := w.decide()
	require.Equal(t, "status", d.Publish().Writes[0].Subresource)
	require.Contains(t, d.Report.Message, "exceeded quota")
}

func TestTheLargestFleetFitsItsConfigMap(t *testing.T) {
	w := newWorld(t, enforce+", stages: [{name: all}]", "a")
	d, p := w.decide(), &pass{Pass: newPass(decision.Memory{}, "", w.Reader(), w.now)}
	long, findings := strings.Repeat("x", 1000), make([]status.FleetFinding, 2*maxFindings)
	for i := range maxClusters {
		name, f := fmt.Sprintf("%063d", i), &findings[i%len(findings)]
		d.Memory.roster.members[name] = member{Stage: fmt.Sprintf("%063d", i%20), Mark: []mark{unmarked, admitted, started, stalled, completed}[i/20%5], Late: i/100%2 == 0}
		f.Clusters, f.Chain, f.Text, f.Object = append(f.Clusters, name), long, long, fmt.Sprint(i%len(findings), long[:300])
	}
	p.list(d.Report, findings)
	require.Less(t, len(d.Publish().Writes[0].Body), 1<<20)
}
