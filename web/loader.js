
main([]);
