package olm

import (
	"slices"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
)

// OLM gives each Deployment that serves a webhook or an API a Service, and a certificate in a Secret. An upgrade reuses the Secret,
// but leaves the old CSV as its only owner. So it is collected just after the new CSV has succeeded, and OLM installs that CSV again.

// unprovenCertificates returns the Deployments with a certificate, unless the CSV's status shows that OLM has issued those for this CSV.
func unprovenCertificates(in *v1alpha1.ClusterServiceVersion) []string {
	var deployments []string
	for _, webhook := range in.Spec.WebhookDefinitions {
		deployments = append(deployments, webhook.DeploymentName)
	}
	for _, api := range in.Spec.APIServiceDefinitions.Owned {
		deployments = append(deployments, api.DeploymentName)
	}
	slices.Sort(deployments)
	deployments = slices.Compact(deployments)

	history, issued := in.Status.Conditions, in.Status.CertsLastUpdated != nil
	switch {
	case slices.ContainsFunc(history, func(c v1alpha1.ClusterServiceVersionCondition) bool {
		return c.Reason == v1alpha1.CSVReasonNeedsCertRotation
	}):
		// OLM has missed the Secret. It does not always record the new one, since that write can lose a race.
		return nil
	case issued && len(deployments) == 1:
		return nil
	case issued && installedAgain(history):
		// With several Deployments, the first install may have issued one certificate and reused another.
		return nil
	}
	return deployments
}

// installedAgain reports whether OLM has started over with a CSV that had succeeded.
func installedAgain(history []v1alpha1.ClusterServiceVersionCondition) bool {
	succeeded := false
	for _, c := range history {
		if succeeded && c.Phase == v1alpha1.CSVPhasePending {
			return true
		}
		succeeded = succeeded || c.Phase == v1alpha1.CSVPhaseSucceeded
	}
	return false
}

// MayInheritCertificate reports whether a CSV may be serving with a certificate that is about to be collected.
// It reads no Secret: a certificate is as old as its Service, which OLM makes just before it.
func (r *Reader) MayInheritCertificate(csv *CSV) bool {
	return slices.ContainsFunc(csv.UnprovenCertificates, func(deployment string) bool {
		query := Query{GroupVersionKind: corev1.SchemeGroupVersion.WithKind("Service"), Namespace: csv.Namespace, Name: deployment + "-service"}
		services, _ := Read(r, query, Identity)
		return len(services) == 0 || services[0].CreationTimestamp.Before(&csv.CreationTimestamp)
	})
}
