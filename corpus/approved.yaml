# The approved answers that each visitor to the demo starts with. A company's own are kept in its state database.
answers:
  - id: parcels
    question: Can I have personal parcels delivered to the office?
    wordings: [Can I get packages sent to the office?, Can I use the office address for online orders?]
    answer: >-
      Yes, if you can carry it home. Put your name and department on the label, and collect it from the front desk on
      the day that it arrives. The company is not responsible for parcels that go missing.
    approved_by: E-1010
    approved_by_name: Harriet Okonkwo
    approved_on: 2026-08-18
  - id: old-laptop
    question: Can I keep my old laptop when it is replaced?
    wordings: [Can I buy my old laptop?]
    answer: No. Your old laptop goes back to IT Services, and you cannot buy it either.
    clause_id: HR-EQP#6.2
    clause_text: Retired laptops are erased and then donated or recycled. They are not sold to employees.
    approved_by: E-1010
    approved_by_name: Harriet Okonkwo
    approved_on: 2026-07-02
