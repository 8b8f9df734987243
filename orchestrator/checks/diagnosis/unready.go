package diagnosis

import (
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/remedy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// unreadyPods is what is known of a CSV's pods that do not run.
type unreadyPods struct {
	scene
	csv *olm.CSV
	// deployment is nil, and selector and cause are empty, as far as they are not known.
	deployment      *olm.Deployment
	selector, cause string
}

// explainUnready gives a fault the cause and the remedy that go with its pods, which are read only if it is reported.
func (f *Fault) explainUnready(read func() unreadyPods) {
	f.explain = func(finding *status.Finding) {
		u := read()
		finding.Chain, finding.Remedy = status.Chain(finding.Chain, u.cause), u.remedy()
	}
	f.detour = func() *remedy.Detour { return read().detour() }
}

// podAdvice says, by a phrase in what is wrong with a pod, what gets it to run.
var podAdvice = []struct{ phrase, advice string }{
	{"OOMKilled", "raise its memory limit in the Subscription's spec.config.resources"},
	{"Multi-Attach", "free the volume that the old pod holds, by scaling the Deployment to zero and up again"},
	{"ImagePull", "mirror its image, or correct the pull secret"},
	{"Unschedulable", "make room for its pod, or correct the Subscription's spec.config"},
	{"forbidden", "lift the quota or policy that refuses its pod"},
}

// advice says what gets the pods to run, and whether that is a change to the cluster which the cause points to.
func (u unreadyPods) advice() (advice string, specific bool) {
	for _, known := range slices.Backward(podAdvice) {
		if mentions(u.cause, known.phrase) {
			return known.advice, true
		}
	}
	return "get its pods to run", false
}

func (u unreadyPods) look() string {
	if u.selector == "" {
		return u.kubectl().Line("get", "deployments,pods")
	}
	return u.kubectl().Line("describe", "pods", "-l", u.selector)
}

// remedy is the one that stays with the release, or with the successor that OLM has already chosen.
func (u unreadyPods) remedy() status.Remedy {
	if holders := u.lockHolders(); len(holders) > 0 {
		return u.stopOldPods(holders)
	}
	advice, _ := u.advice()
	// The daemon's own remedy is a change to the rollout.
	if next := u.ns.CSVs.Successor(u.csv); next != nil && u.survey && !u.csv.OwnsAPIService {
		return status.Fix(advice+", or go on to "+next.String()+" by scaling this release to zero, so that it succeeds", remedy.ZeroRisk, remedy.Zero(u.ns, u.csv)...).
			Or("have a rollout do that, with badReleases: [" + u.csv.Name + "]")
	}
	way := status.Refer(status.Platform, advice+": "+u.look())
	// An operator that is being upgraded is one that someone needs.
	if u.ns.CSVs.Predecessor(u.csv) == nil {
		way.Text += " # or declare it dormant if it is not needed here"
	}
	return way
}

// detour leaves the release: for its fix if there is one, and otherwise for the one that ran before.
func (u unreadyPods) detour() *remedy.Detour {
	sub := u.ns.Subscription(u.csv.Package)
	if sub == nil || u.ns.CSVs.Successor(u.csv) != nil || len(u.lockHolders()) > 0 {
		return nil
	}
	advice, specific := u.advice()
	back := u.back(u.csv)
	// Where the upgrade has finished and the cause is in the cluster, an older release would meet it too.
	if specific && u.ns.CSVs.Predecessor(u.csv) == nil {
		back = nil
	}
	way := back
	// The daemon knows which later releases are allowed, and chooses among them itself.
	if u.survey {
		if onward := u.onward(sub, u.csv, sub.Channel); onward != nil {
			way, onward.Otherwise = onward, inWords(back)
		}
	}
	if way == nil {
		return nil
	}
	way.Lead = advice + " (" + u.look() + "), or "
	return way
}

// lockHolders returns the ReplicaSets of the old release, if a new pod runs beside their ready pods and does not become ready.
// An operator that keeps its leader lock for life, and is ready only once it has the lock, waits for ever in that way.
func (u unreadyPods) lockHolders() []string {
	old := u.ns.CSVs.Predecessor(u.csv)
	if old == nil || u.deployment == nil || !mentions(u.cause, runsUnready) {
		return nil
	}
	// Without the new ReplicaSet's name, it could be taken for an old one.
	if newReplicaSet(u.deployment) == "" {
		return nil
	}
	var holders []string
	for _, spec := range old.Deployments {
		if spec.Name == u.deployment.Name {
			holders = u.workloads().readyReplicaSets(spec, u.deployment)
		}
	}
	return holders
}

// stopOldPods deletes ReplicaSets, since they would replace a deleted pod with one that may win the lock again.
func (u unreadyPods) stopOldPods(replicaSets []string) status.Remedy {
	logs := u.kubectl().Line("logs", "-l", u.selector, "--all-containers")
	way := status.Fix("the old pod may hold the leader lock; if the new pod's log says that it waits for that ("+logs+"), stop the old pod",
		"nothing serves until the new pod is ready, and if the lock is not the cause, until you go back",
		u.kubectl().Run(append([]string{"delete", "replicaset"}, replicaSets...)...))
	// The daemon adds the changes to its rollout.
	if sub := u.ns.Subscription(u.csv.Package); sub != nil && u.survey {
		return way.Or(inWords(u.onward(sub, u.csv, sub.Channel))).Or(inWords(u.back(u.csv)))
	}
	return way
}
