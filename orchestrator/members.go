package orchestrator

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/blang/semver/v4"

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
	// highest is the highest version that was seen installed, if any was.
	highest *semver.Version
	// unexplained says what OLM did for the operator that its catalog does not account for.
	unexplained string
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

	origin v1alpha1.Origin
	// lost says how the Subscription has lost the wave that the member was seen in, if it has.
	lost  string
	route route
	// stopped is set if no step may be taken for the member's sake, even in its turn.
	stopped bool
	// behind are the followers that have yet to move to the member's channel, and followersBlocked is set if one cannot.
	behind           []*operator
	followersBlocked bool
	// passing is the hop that OLM offers, if that passes the target or does not lead there.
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

// operator returns a member or a dependency, or nil.
func (s *site) operator(pkg string) *operator {
	if m := s.byPackage[pkg]; m != nil {
		return &m.operator
	}
	if d := s.dependency(pkg); d != nil {
		return &d.operator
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
	operators, origins := map[v1alpha1.PackageRef]v1alpha1.Operator{}, map[v1alpha1.PackageRef]v1alpha1.Origin{}
	for _, ref := range r.adopted() {
		operators[ref], origins[ref] = v1alpha1.Operator{PackageRef: ref, Version: "latest"}, v1alpha1.Adopted
	}
	for _, declared := range r.Rollout.Spec.Operators {
		operators[declared.PackageRef], origins[declared.PackageRef] = declared, v1alpha1.Listed
	}
	r.enlistManifests(operators)

	sites := map[string]*site{}
	for _, ref := range slices.SortedFunc(maps.Keys(operators), v1alpha1.PackageRef.Compare) {
		s := sites[ref.Namespace]
		if s == nil {
			s = &site{Namespace: r.Reader.Namespace(ref.Namespace), byPackage: map[string]*member{}}
		}
		m := r.newMember(s, operators[ref], cmp.Or(origins[ref], v1alpha1.Manifest))
		sites[s.Name], s.byPackage[m.pkg] = s, m
		s.members, m.wave.members = append(s.members, m), append(m.wave.members, m)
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

// adopted returns the operators whose Subscription has the wave annotation where the rollout adopts, or once had.
func (r *rollout) adopted() (refs []v1alpha1.PackageRef) {
	if r.Rollout.Spec.Adopt == nil {
		return nil
	}
	r.selectNamespaces()
	for _, ns := range r.Reader.Namespaces() {
		for _, sub := range ns.Subscriptions {
			if _, annotated := sub.Annotations[v1alpha1.WaveAnnotation]; annotated && r.selects(ns.Name) {
				refs = append(refs, v1alpha1.PackageRef{Namespace: sub.Namespace, Package: sub.Package})
			}
		}
	}
	for _, seen := range r.seen.Operators {
		if seen.Origin == v1alpha1.Adopted && r.stillAdopted(seen.Namespace) {
			refs = append(refs, seen.Ref())
		}
	}
	return refs
}

func (r *rollout) selectNamespaces() {
	selector, err := spec.Selector(r.Rollout.Spec.Adopt.NamespaceSelector)
	if selector == "" && err == nil {
		return
	}
	r.selected = map[string]bool{}
	if err != nil {
		r.unplaced.unmet = "spec.adopt.namespaceSelector is invalid"
		return
	}
	query := olm.Query{GroupVersionKind: corev1.SchemeGroupVersion.WithKind("Namespace"), Selector: selector}
	selected, answer := olm.Read(r.unplaced.reader, query, olm.Identity)
	if answer.State != olm.Known {
		r.unplaced.unmet = answer.Why(query)
	}
	for _, meta := range selected {
		r.selected[meta.Name] = true
	}
}

func (r *rollout) newMember(s *site, declared v1alpha1.Operator, origin v1alpha1.Origin) *member {
	m := &member{spec: declared, site: s, wave: r.unplaced, origin: origin}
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
	last := r.seenOperator(s.Name, m.pkg).Wave
	if m.sub == nil {
		m.wave = r.waveOrUnplaced(last)
		return m
	}
	annotate := status.Command("kubectl", "annotate", "subscription.operators.coreos.com", m.sub.Name, "-n", s.Name, "--overwrite", v1alpha1.WaveAnnotation+"=NUMBER")
	text, annotated := m.sub.Annotations[v1alpha1.WaveAnnotation]
	switch {
	case origin == v1alpha1.Adopted && !r.selects(s.Name):
		m.wave, m.lost = r.waveOrUnplaced(last), "its namespace no longer has the labels that adopt selects"
		return m
	case !annotated && (last != nil || origin == v1alpha1.Adopted):
		m.wave, m.lost = r.waveOrUnplaced(last), "its Subscription has lost the annotation "+v1alpha1.WaveAnnotation
		return m
	case !annotated:
		finding.Reason, finding.Remedy = WaveMissing, "give it a wave in the rollout, or: "+annotate
		finding.Chain = status.Chain(m.pkg+" has no place in the order", "neither the rollout nor its Subscription gives it a wave")
		r.Report(finding)
		return m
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
