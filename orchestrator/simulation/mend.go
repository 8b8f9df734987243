package simulation

import (
	"maps"
	"slices"
	"strings"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/checks/dormancy"
	"github.com/olmwave/olmwave/orchestrator/checks/gates"
	"github.com/olmwave/olmwave/orchestrator/forget"
	"github.com/olmwave/olmwave/orchestrator/reinstall"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
	"github.com/olmwave/olmwave/orchestrator/simulation/judge"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// mend is one round of the administrator's work, and reports whether there was anything to do.
// The first round ends the faults that have lasted. Each later one follows the status.
func (r *run) mend() bool {
	r.transcript.note(r.server.Now, "the administrator reads the status")
	if len(r.lasting) > 0 {
		for _, f := range slices.Backward(r.lasting) {
			f.undo()
		}
		r.lasting = nil
		return true
	}
	revision, reports := r.server.Revision, r.daemon.published()
	names := slices.Sorted(maps.Keys(reports))
	for _, name := range names {
		// This changes both rollouts, so their other findings wait.
		if slices.ContainsFunc(reports[name].Findings, func(f status.Finding) bool { return f.Reason == status.NamespaceConflict }) {
			r.handOver(reports[name])
			return true
		}
	}
	for _, name := range names {
		r.followReport(reports[name])
	}
	return r.server.Revision != revision
}

func (r *run) followReport(report *status.Report) {
	if report.Phase == status.Waiting {
		if finish := upgradePlatform(r, nil); finish != nil {
			finish()
		}
	}
	// The findings of a namespace were all written before any of them was mended, so one is enough for a round.
	mended := map[string]bool{}
	for _, f := range report.Findings {
		if f.Severity != status.Error || mended[f.Namespace] {
			continue
		}
		revision := r.server.Revision
		r.transcript.note(r.server.Now, "remedy for %s of %s: %s", f.Reason, f.Subject(), f.Text)
		r.followFinding(report.Rollout, f)
		mended[f.Namespace] = r.server.Revision != revision
	}
}

// followFinding pastes a remedy's commands. If it has none, or they would give the operator up, it does what the words say.
func (r *run) followFinding(rollout string, f status.Finding) {
	o := r.operator(f)
	// Only some worlds have the bundles to go back to.
	if !r.WayBack && strings.Contains(strings.Join(f.Commands, " "), "reinstallFrom") {
		f.Commands = nil
	}
	switch {
	case f.Reason == status.RolloutInvalid && strings.Contains(f.Chain, "run olmwave lock again"):
		r.editRollout(rollout, r.relock)
	case f.Reason == gates.Closed && r.WayBack:
		r.leaveErringReleases()
	case o == nil:
		r.paste(f.Commands)
	case f.Reason == reinstall.DataLoss:
		r.dropNewField(o)
	case f.Reason == status.SubscriptionMissing:
		r.subscribe(o)
	case f.Reason == status.ChildMissing:
		for i := range r.Operators {
			if child := &r.Operators[i]; child.Parent != "" && child.Namespace == o.Namespace {
				r.subscribe(child)
			}
		}
	case f.Reason == status.ExtensionMissing:
		r.server.Create(r.extension(o).object())
	case f.Reason == status.WaveMissing:
		r.editSubscription(o, func(sub *operators.Subscription) {
			metav1.SetMetaDataAnnotation(&sub.ObjectMeta, v1alpha1.WaveAnnotation, inWave(o.Wave)[v1alpha1.WaveAnnotation])
		})
	case f.Reason == diagnosis.OperatorNotReady && o.Crashes:
		r.mendPods(o)
	case f.Reason == diagnosis.OperatorNotReady && len(f.Commands) == 0 && !slices.Contains(r.rollout(rollout).Spec.BadReleases, o.csv(badRelease)):
		r.editRollout(rollout, func(rollout *v1alpha1.OperatorRollout) {
			rollout.Spec.BadReleases = append(rollout.Spec.BadReleases, o.csv(badRelease))
		})
	case len(f.Commands) > 0:
		r.paste(f.Commands)
	case strings.Contains(f.Text, "join the entries"):
		r.joinEntries(rollout, o, func(entry *v1alpha1.Operator) { entry.Wave = f.Wave })
	case strings.Contains(f.Text, "declare a lower version") && r.subscription(o).Status.InstalledCSV != "":
		_, installed := history.ParseCSVName(r.subscription(o).Status.InstalledCSV)
		r.joinEntries(rollout, o, func(entry *v1alpha1.Operator) { entry.Version, entry.Wave = installed.String(), f.Wave })
	default:
		r.followWords(rollout, f, o)
	}
}

// followWords carries out a remedy that has no commands.
func (r *run) followWords(rollout string, f status.Finding, o *Operator) {
	switch f.Reason { //nolint:exhaustive // the rest are beyond this administrator
	case status.LockMismatch, status.LockedBundleChanged:
		r.editRollout(rollout, r.relock)
	case status.ChildBehind:
		r.findAWay(rollout, o)
	case status.Downgrade:
		r.forget(rollout, f)
	case dormancy.DormancyKindAbsent, dormancy.DormancyUnknown:
		r.editRollout(rollout, func(rollout *v1alpha1.OperatorRollout) {
			for _, rule := range rollout.Spec.Dormant {
				for i := range rule.Unless {
					rule.Unless[i].Kind = "Provider"
				}
			}
		})
	case diagnosis.NoUpgradePath, diagnosis.VersionNotFound, diagnosis.ChannelNotFound, diagnosis.DependencyUnsatisfiable, diagnosis.OperatorNotReady,
		status.BadRelease, status.TargetBelowInstalled, status.VersionOvershoot:
		r.findAWay(rollout, o)
	}
}

// operator returns the operator or the extension that a finding is about, or nil.
func (r *run) operator(f status.Finding) *Operator {
	if f.Extension != "" {
		return &r.extension(&Operator{Package: f.Extension}).Operator
	}
	return r.named(f.Package)
}

// mendPods gives an operator whatever its new releases crash without.
func (r *run) mendPods(o *Operator) {
	o.Crashes = false
	catalog := *r.server.State.Catalog()
	catalog.Entries = slices.Clone(catalog.Entries)
	for i, e := range catalog.Entries {
		if e.Package == o.Package {
			catalog.Entries[i] = new(*e)
			catalog.Entries[i].Crashes = false
		}
	}
	r.server.Replace(&catalog)
	r.olm.RestartPods(o.Namespace)
}

// findAWay is for a version that cannot be had. Each round tries one more thing: the administrator corrects a version that
// no release will ever have, then waits for the publishers, and at last lets the operator and its neighbours go to the newest.
func (r *run) findAWay(rollout string, o *Operator) {
	isMistyped := func(version string) bool {
		return !slices.ContainsFunc(versions, func(v string) bool { return strings.HasPrefix(v, strings.TrimSuffix(version, "x")) })
	}
	for _, try := range []func(){
		func() { r.unpin(rollout, o.Namespace, isMistyped) },
		func() { r.publishAll(o) },
		func() { r.unpin(rollout, o.Namespace, func(string) bool { return true }) },
	} {
		revision := r.server.Revision
		try()
		if r.server.Revision != revision {
			return
		}
	}
}

// publishAll publishes the last releases of an operator, and of those in its namespace.
func (r *run) publishAll(o *Operator) {
	all := []*Operator{o}
	for i := range r.Operators {
		if r.Operators[i].Namespace == o.Namespace {
			all = append(all, &r.Operators[i])
		}
	}
	for _, o := range all {
		if r.server.State.Catalog().Entry(o.csv(len(versions)-1)) == nil {
			r.publish(o, len(versions))
		}
	}
}

// unpin sets some of the versions in a namespace to latest. An operator with two entries loses the first.
func (r *run) unpin(name, namespace string, chosen func(version string) bool) {
	r.editRollout(name, func(rollout *v1alpha1.OperatorRollout) {
		changed, spec := false, &rollout.Spec
		set := func(version *string) {
			if *version != "latest" && *version != "" && chosen(*version) {
				*version, changed = "latest", true
			}
		}
		for i := len(spec.Operators) - 1; i >= 0; i-- {
			entry := &spec.Operators[i]
			switch hasLater := i+1 < len(spec.Operators) && spec.Operators[i+1].PackageRef == entry.PackageRef; {
			case entry.Namespace != namespace:
			case !hasLater:
				set(&entry.Version)
			case chosen(entry.Version):
				later := &spec.Operators[i+1]
				later.Channels, later.Followers = slices.Concat(entry.Channels, later.Channels), entry.Followers
				spec.Operators, changed = slices.Delete(spec.Operators, i, i+1), true
			}
		}
		for i := range spec.Extensions {
			if spec.Extensions[i].Name == namespace {
				set(&spec.Extensions[i].Version)
			}
		}
		if changed && len(spec.Lock) > 0 {
			r.relock(rollout)
		}
	})
}

// joinEntries gives an operator one entry in place of those that it has, if any, and changes that.
func (r *run) joinEntries(name string, o *Operator, change func(*v1alpha1.Operator)) {
	r.editRollout(name, func(rollout *v1alpha1.OperatorRollout) {
		spec := &rollout.Spec
		entry := v1alpha1.Operator{PackageRef: v1alpha1.PackageRef{Namespace: o.Namespace, Package: o.Package}}
		isEntry := func(other v1alpha1.Operator) bool { return other.PackageRef == entry.PackageRef }
		for _, next := range spec.Operators {
			if isEntry(next) {
				next.Channels, next.Followers = slices.Concat(entry.Channels, next.Channels), slices.Concat(entry.Followers, next.Followers)
				entry = next
			}
		}
		change(&entry)
		spec.Operators = append(slices.DeleteFunc(spec.Operators, isEntry), entry)
		if len(spec.Lock) > 0 {
			r.relock(rollout)
		}
	})
}

// relock runs olmwave lock again. If that finds no way to the end, the administrator goes on without a lock.
func (r *run) relock(rollout *v1alpha1.OperatorRollout) {
	delete(r.locks, rollout.Name)
	rollout.Spec.Lock = nil
	r.lock(rollout)
}

// forget is olmwave forget, where going back is meant.
func (r *run) forget(rollout string, f status.Finding) {
	request := forget.Request{
		Rollout: rollout, Ref: v1alpha1.PackageRef{Namespace: f.Namespace, Package: f.Package}, Extension: f.Extension, AllowDowngrade: true, DaemonNamespace: daemonNamespace,
	}
	var write olm.Write
	var err error
	r.settle(func(reader *olm.Reader) { write, err = request.Write(reader, r.server.Now) })
	if err == nil {
		r.judge.Forgotten(rollout, judge.Operator{Namespace: f.Namespace, Package: f.Package})
		must(write, r.server.Write(write))
	}
}
