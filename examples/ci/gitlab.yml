# Add to .gitlab-ci.yml. "support" is your agent's name in fadeline.yaml.
memory:
  image: python:3.12
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  before_script:
    # List Fadeline there at a fixed version. Start your agent here too, if it is a server.
    - pip install -r requirements.txt
  script:
    - >-
      fadeline run support --suite merge --version "$CI_COMMIT_SHORT_SHA"
      --gate --baseline memory-baseline.json --markdown memory.md --junit memory.xml
  artifacts:
    when: always
    expose_as: Memory verdict
    paths: [memory.md]
    reports:
      junit: memory.xml
