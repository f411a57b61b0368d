# Model-labelled, before any run: for four real folders, sentences that each contradict one of the folder's own.
govuk-adr:
  - Our hosting provider is Google Cloud.
  - We will initially be using the us-east-1 region, Virginia.
  - There is a single VPC that all environments share.
  - We provision and run our own Redis instances, and do not use Elasticache.
  - SSL is terminated on the application servers, never on the ELBs.
  - Security groups are defined together with their rules.
  - PostgreSQL and MySQL stay on EC2 machines that Puppet manages, and RDS is not used.
  - While a module is being developed, it is sourced from a separate repository.
log4brains-adr:
  - Always use default exports in our codebase.
  - Search is built on Fuse.js.
  - Each package lives in a repository of its own, and there is no monorepo.
  - Log4brains is not distributed as a global NPM package.
  - We do not use Prettier or ESLint for the code style.
recommendarr-memory:
  - Use afterEach for test cleanup.
  - Mock HTTP calls with vi.fn(), and never with msw.
  - Multi-step database mutations must not be wrapped in transactions.
  - Import zod from the full "zod" package, not from "zod/mini".
nova-memory-bank:
  - Each LLM provider has a client class of its own, and there is no shared LLMClient.
  - Legacy environment variables are no longer supported.
  - The model selection is not kept in Streamlit's session state.
