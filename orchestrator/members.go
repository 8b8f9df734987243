package orchestrator

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/spec"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// site is a namespace with members. OLM plans for all of it at once.
type site struct {
	*olm.Namespace
	// foreign is set when another rollout owns the namespace.
	foreign bool
	// reading is set while one of its catalogs is being read.
	reading bool
	// members are ordered by wave and package.
	members []*member
	// plan is the current plan if it awaits approval, and notOffered says why its hops are no longer on offer, if so.
	plan       *olm.Plan
	notOffered string
	// dependencies are the packages that go with members, by package.
	dependencies []*dependency
	byPackage    map[string]*member
}

// operator is where one package stands in its namespace.
type operator struct {
	pkg string
	sub *olm.Subscription
	// csv is the newest, in whatever phase.
	csv *olm.CSV
	// catalog and channel are nil when they cannot be read or do not exist.
	catalog *olm.Catalog
	channel *olm.Channel
	// next is the hop to take next, if one is known.
	next *olm.Release
}

// member is an operator that the rollout names or adopts.
type member struct {
	operator
	spec   v1alpha1.Operator
	target olm.Target
	site   *site
	wave   *wave
	// manifest is the Subscription's, if it has one, and env is nil unless the member has one.
	manifest *manifests.Object
	env      *environment

	// passing is the hop that OLM offers, if that passes the target.
	passing *olm.Bundle
	// switchTo is the channel to go on to, once the current one is finished.
	switchTo     string
	dependencies []*dependency

	signal  signal
	message string
	// fault is why the member is blocked or unknown, where that is plain without a diagnosis.
	fault *status.Finding
	// wait says why the member may not start anything now, if it may not.
	wait      string
	expedited string
}

// dependency is an operator that is no member, and that members need.
type dependency struct {
	operator
	// parents are ordered by wave.
	parents []*member
}

func (m *member) set(s signal, message string) { m.signal, m.message = s, message }

func (m *member) block(s signal, reason status.Reason, chain, remedy string) {
	m.set(s, chain)
	m.fault = &status.Finding{Reason: reason, Namespace: m.site.Name, Package: m.pkg, Chain: chain, Remedy: remedy}
}

// mayGo reports whether the member may start something now.
func (m *member) mayGo() bool { return m.wait == "" }

// installed returns the operator's newest release, or nil.
func (o *operator) installed() *olm.Release {
	if o.csv == nil {
		return nil
	}
	return &o.csv.Release
}

func (s *site) dependency(pkg string) *dependency {
	if i, found := slices.BinarySearchFunc(s.dependencies, pkg, func(d *dependency, pkg string) int { return strings.Compare(d.pkg, pkg) }); found {
		return s.dependencies[i]
	}
	return nil
}

// owners returns the members for whose sake a package may move: itself if it is one, and else its parents.
func (s *site) owners(pkg string) []*member {
	if m := s.byPackage[pkg]; m != nil {
		return []*member{m}
	}
	if d := s.dependency(pkg); d != nil {
		return d.parents
	}
	return nil
}

// gather finds the members, and puts each in its site and its wave.
func (r *rollout) gather() {
	operators := map[v1alpha1.PackageRef]v1alpha1.Operator{}
	for _, sub := range r.adopted() {
		ref := v1alpha1.PackageRef{Namespace: sub.Namespace, Package: sub.Package}
		operators[ref] = v1alpha1.Operator{PackageRef: ref, Version: "latest"}
	}
	for _, declared := range r.Rollout.Spec.Operators {
		operators[declared.PackageRef] = declared
	}
	r.enlistManifests(operators)
	sites := map[string]*site{}
	for _, ref := range slices.SortedFunc(maps.Keys(operators), compareRefs) {
		s := sites[ref.Namespace]
		if s == nil {
			s = &site{Namespace: r.Reader.Namespace(ref.Namespace), byPackage: map[string]*member{}}
		}
		if m := r.newMember(s, operators[ref]); m != nil {
			sites[s.Name], s.byPackage[m.pkg] = s, m
			s.members, m.wave.members = append(s.members, m), append(m.wave.members, m)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(sites)) {
		s := sites[name]
		s.foreign = !r.owns(name)
		slices.SortStableFunc(s.members, func(a, b *member) int { return cmp.Compare(a.wave.rank(), b.wave.rank()) })
		r.sites = append(r.sites, s)
	}
	r.linkManifests()
}

// site returns the site of that namespace, or nil.
func (r *rollout) site(namespace string) *site {
	if i, found := slices.BinarySearchFunc(r.sites, namespace, func(s *site, name string) int { return strings.Compare(s.Name, name) }); found {
		return r.sites[i]
	}
	return nil
}

// sitesByWave orders the sites by the earliest wave in which each has work to do.
func (r *rollout) sitesByWave() []*site {
	urgency := func(s *site) int64 {
		return s.members[max(0, slices.IndexFunc(s.members, func(m *member) bool { return m.signal != met }))].wave.rank()
	}
	return slices.SortedStableFunc(slices.Values(r.sites), func(a, b *site) int { return cmp.Compare(urgency(a), urgency(b)) })
}

func compareRefs(a, b v1alpha1.PackageRef) int {
	return cmp.Or(strings.Compare(a.Namespace, b.Namespace), strings.Compare(a.Package, b.Package))
}

// adopted returns the Subscriptions that have the wave annotation, where the rollout adopts.
func (r *rollout) adopted() (subs []*olm.Subscription) {
	for _, ns := range r.adoptedNamespaces() {
		for _, sub := range ns.Subscriptions {
			if _, annotated := sub.Annotations[v1alpha1.WaveAnnotation]; annotated {
				subs = append(subs, sub)
			}
		}
	}
	return subs
}

func (r *rollout) adoptedNamespaces() (namespaces []*olm.Namespace) {
	adopt := r.Rollout.Spec.Adopt
	if adopt == nil {
		return nil
	}
	selector, err := spec.Selector(adopt.NamespaceSelector)
	if err != nil {
		r.unplaced.unmet = "spec.adopt.namespaceSelector is invalid"
		return nil
	}
	if selector == "" {
		return r.Reader.Namespaces()
	}
	query := olm.Query{GroupVersionKind: corev1.SchemeGroupVersion.WithKind("Namespace"), Selector: selector}
	selected, answer := olm.Read(r.unplaced.reader, query, olm.Identity)
	if answer.State != olm.Known {
		r.unplaced.unmet = answer.Why(query)
	}
	for _, meta := range selected {
		namespaces = append(namespaces, r.Reader.Namespace(meta.Name))
	}
	return namespaces
}

// newMember returns nil for an operator that has no wave, and so is not managed.
func (r *rollout) newMember(s *site, declared v1alpha1.Operator) *member {
	m := &member{spec: declared, site: s, wave: r.unplaced}
	m.pkg, m.sub = declared.Package, s.Subscription(declared.Package)
	finding := status.Finding{Severity: status.Error, Namespace: s.Name, Package: m.pkg}
	var err error
	if m.target, err = olm.ParseTarget(declared.Version); err != nil {
		finding.Reason, finding.Chain, finding.Remedy = RolloutInvalid, err.Error(), r.edit("correct it")
		r.Report(finding)
		return m
	}
	if declared.Wave != nil {
		m.wave = r.wave(*declared.Wave)
		return m
	}
	if m.sub == nil {
		return m
	}
	annotate := status.Command("kubectl", "annotate", "subscription.operators.coreos.com", m.sub.Name, "-n", s.Name, "--overwrite", v1alpha1.WaveAnnotation+"=NUMBER")
	text, annotated := m.sub.Annotations[v1alpha1.WaveAnnotation]
	if !annotated {
		finding.Reason, finding.Remedy = WaveMissing, "give it a wave in the rollout, or: "+annotate
		finding.Chain = status.Chain(m.pkg+" is not managed", "neither the rollout nor its Subscription gives it a wave")
		r.Report(finding)
		return nil
	}
	number, err := v1alpha1.ParseWave(text)
	if err != nil {
		finding.Reason, finding.Chain, finding.Remedy = WaveInvalid, status.Chain(m.pkg+" has no place in the order", err.Error()), annotate
		r.Report(finding)
		return m
	}
	m.wave = r.wave(number)
	return m
}
