// The beta and the Dirichlet dual response model with the priors of Kloft, Hartmann, Voss and Heck (2023),
// for any number of scales, with or without log-normal response times.
data {
  int<lower=1> I, J;                        // persons, items
  int<lower=1> A;                           // slider traits: theta_brm, theta_ddrm and eta, scale by scale
  int<lower=1> G;                           // groups of items, each of one format and one scale
  array[J] int group, location;             // an item's group, and the trait that locates its answers
  int<lower=0> D;                           // dual-slider items, whose eta is the trait after their theta
  array[D] int dual_item;
  int<lower=0> N1, N2;                      // single and dual answers
  array[N1] int person1, item1;
  array[N2] int person2, dual2;             // dual2 counts among the dual-slider items
  array[N1] vector[2] log_x;                // logs of (x + 1, 101 - x) / 102
  array[N2] vector[3] log_y;                // logs of (lower + 1, width + 1, 101 - upper) / 103
  int<lower=0, upper=1> timed;
  int<lower=0> NT, NC;                      // times, of which the last NC are right-censored
  array[NT] int person_t, item_t;
  vector[NT] log_time;                      // log seconds
  int<lower=0, upper=1> non_centred;        // for few persons; the posterior is the same
}
transformed data {
  int K = A + timed;
  array[N2] int item2 = dual_item[dual2];
  array[D] int expansion;
  array[N1] int cell1;
  array[N2] int cell2, cell2_eta;
  for (d in 1:D) expansion[d] = location[dual_item[d]] + 1;
  for (n in 1:N1) cell1[n] = (location[item1[n]] - 1) * I + person1[n];
  for (n in 1:N2) {
    cell2[n] = (location[item2[n]] - 1) * I + person2[n];
    cell2_eta[n] = cell2[n] + I;
  }
}
parameters {
  matrix[K, I] z;
  cholesky_factor_corr[K] L;
  vector<lower=0>[A] alpha, sigma;          // sigma and mu are of delta or gamma, by trait
  vector[A] mu;
  vector<lower=0>[G] mu_tau, sigma_tau;
  vector[J] delta_raw;
  vector[D] gamma_raw;
  vector<lower=0>[J] tau;
  vector[timed] mu_beta;
  vector<lower=0>[timed] sigma_beta;
  vector[timed * J] beta;
  vector<lower=0>[timed * J] slope, sigma_time;
}
transformed parameters {
  matrix[I, K] person = (L * z)';
  vector[J] delta = non_centred ? mu[location] + sigma[location] .* delta_raw : delta_raw;
  vector[D] gamma = non_centred ? mu[expansion] + sigma[expansion] .* gamma_raw : gamma_raw;
}
model {
  to_vector(z) ~ std_normal();
  L ~ lkj_corr_cholesky(1);
  alpha ~ student_t(3, 0, 2);
  mu ~ student_t(3, 0, 2);
  sigma ~ student_t(3, 0, 2);
  mu_tau ~ student_t(3, 0, 2);
  sigma_tau ~ student_t(3, 0, 2);
  if (non_centred) {
    delta_raw ~ std_normal();
    gamma_raw ~ std_normal();
  } else {
    delta_raw ~ normal(mu[location], sigma[location]);
    gamma_raw ~ normal(mu[expansion], sigma[expansion]);
  }
  for (j in 1:J) tau[j] ~ normal(mu_tau[group[j]], sigma_tau[group[j]]) T[0, ];

  vector[I * A] of_person = to_vector(exp(diag_post_multiply(person[:, 1:A], alpha)));
  vector[J] agree = exp(tau - alpha[location] .* delta);
  vector[J] disagree = exp(tau + alpha[location] .* delta);
  if (N1 > 0) {
    vector[N1] a = of_person[cell1] .* agree[item1];
    vector[N1] d = disagree[item1] ./ of_person[cell1];
    target += sum(lgamma(a + d)) - sum(lgamma(a)) - sum(lgamma(d))
              + dot_product(a, to_vector(log_x[:, 1])) + dot_product(d, to_vector(log_x[:, 2]));
  }
  if (N2 > 0) {
    vector[N2] a = of_person[cell2] .* agree[item2];
    vector[N2] e = of_person[cell2_eta] .* exp(tau[dual_item] + alpha[expansion] .* gamma)[dual2];
    vector[N2] d = disagree[item2] ./ of_person[cell2];
    target += sum(lgamma(a + e + d)) - sum(lgamma(a)) - sum(lgamma(e)) - sum(lgamma(d))
              + dot_product(a, to_vector(log_y[:, 1])) + dot_product(e, to_vector(log_y[:, 2]))
              + dot_product(d, to_vector(log_y[:, 3]));
  }
  if (timed) {
    int exact = NT - NC;
    vector[NT] centre = beta[item_t] - slope[item_t] .* col(person, K)[person_t];
    mu_beta ~ normal(1.5, 1.5);
    sigma_beta ~ std_normal();
    beta ~ normal(mu_beta[1], sigma_beta[1]);
    slope ~ std_normal();
    sigma_time ~ std_normal();
    head(log_time, exact) ~ normal(head(centre, exact), sigma_time[head(item_t, exact)]);
    if (NC > 0) target += normal_lcdf(tail(centre, NC) | tail(log_time, NC), sigma_time[tail(item_t, NC)]);
  }
}
generated quantities {
  matrix[K, K] correlation = multiply_lower_tri_self_transpose(L);
}
